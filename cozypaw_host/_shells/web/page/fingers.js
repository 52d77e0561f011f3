// @ts-check
// Where the fingers are now, which the game learns only a tick later.

import { Trails } from "./trails.js";

/** @typedef {import("./trails.js").Pixel} Pixel */

export class Fingers {
  /** @type {Map<number, { pixel: Pixel, since: number, until: number }>} */
  #known = new Map();
  #asked = 0; // Ticks are counted, to tell which touch of an id the game has heard of.
  #answered = 0;
  #trails = new Trails();
  /** @type {number | null} */
  #trailedTo = null;

  asked() {
    this.#asked += 1;
  }

  answered() {
    this.#answered += 1;
    for (const [id, { until }] of this.#known) if (until < this.#answered) this.#known.delete(id);
  }

  /**
   * @param {number} id
   * @param {Pixel} pixel
   */
  down(id, pixel) {
    this.#known.set(id, { pixel, since: this.#asked, until: Infinity });
  }

  /**
   * @param {number} id
   * @param {Pixel} pixel
   */
  move(id, pixel) {
    const known = this.#known.get(id);
    if (known) known.pixel = pixel;
  }

  /**
   * What it held stays at its last place until the game has let that go.
   * @param {number} id
   */
  up(id) {
    const known = this.#known.get(id);
    if (known) known.until = this.#asked;
  }

  /**
   * The trails of the timeline's fingers, each where it has moved to since.
   * @param {import("./tracks.js").Finger[]} fingers
   * @param {number} now In milliseconds.
   */
  trails(fingers, now) {
    this.#trails.advance((now - (this.#trailedTo ?? now)) / 1000);
    this.#trailedTo = now;
    this.#trails.place(
      fingers.map(({ number, pixel }) => {
        const known = this.#known.get(number);
        return [number, known && known.since < this.#answered ? known.pixel : pixel];
      }),
    );
    return this.#trails;
  }
}
