// @ts-check
// Where the fingers are, and what lags behind them, as _core/formulas/trails.py has it.

/** @typedef {[number, number]} Pixel */

const LATEST_FINGER = -2.5;
const LAG = 0.13; // Seconds.
const NONE = [0, 0, 0, 0, 0, 0];
const FAINT = 0.01; // With less presence, a finger is forgotten.

export class Trails {
  /** @type {Map<number, number[]>} The numbers of `Trail` in signal.py, by finger. */
  #trails = new Map();
  #down = false;

  /** @param {number} finger */
  of(finger) {
    return this.#trails.get(finger) ?? NONE;
  }

  /** @param {[number, Pixel][]} fingers Those that are down, in the order in which they came. */
  place(fingers) {
    const before = this.#trails;
    const [latest, last] = [before.get(LATEST_FINGER), fingers.at(-1)];
    const places = new Map(fingers);
    this.#trails = new Map();
    this.#down = Boolean(last);
    if (last) places.set(LATEST_FINGER, last[1]);
    else if (latest && latest[5] > FAINT) this.#trails.set(LATEST_FINGER, latest);
    for (const [finger, [x, y]] of places) {
      this.#trails.set(finger, [x, y, ...(before.get(finger)?.slice(2) ?? [x, y, x, 0])]);
    }
  }

  /** @param {number} seconds For which the fingers stay where they are. */
  advance(seconds) {
    const [lags, goal] = [seconds / LAG, Number(this.#down)];
    const left = Math.exp(-lags);
    for (const [finger, [x, y, laggingX, laggingY, trailingX, presence]] of this.#trails) {
      this.#trails.set(finger, [
        x,
        y,
        x + (laggingX - x) * left,
        y + (laggingY - y) * left,
        x + (trailingX - x + (laggingX - x) * lags) * left,
        goal + (presence - goal) * left,
      ]);
    }
  }
}
