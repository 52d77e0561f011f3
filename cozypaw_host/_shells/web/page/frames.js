// @ts-check
// Animation frames, with none while none is needed: even an empty one costs a tenth of a core.

const FRAME_MS = 1000 / 60;
const SHORTEST_SLEEP_MS = 8;

export class Frames {
  #onFrame;
  #running = false;
  #request = 0;
  #timer = 0; // Only while it sleeps.

  /** @param {(now: number) => number} onFrame Gives the milliseconds until it needs another. */
  constructor(onFrame) {
    this.#onFrame = onFrame;
  }

  start() {
    this.stop();
    this.#running = true;
    addEventListener("resize", this.wake);
    this.#request = requestAnimationFrame(this.#frame);
  }

  stop() {
    this.#running = false;
    removeEventListener("resize", this.wake);
    cancelAnimationFrame(this.#request);
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** The next frame is needed after all. */
  wake = () => {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#request = requestAnimationFrame(this.#frame);
  };

  /** @param {number} now */
  #frame = (now) => {
    const started = performance.now();
    // A frame that is asked for comes with the screen's next refresh.
    const sleep = this.#onFrame(now) - FRAME_MS / 2 - (performance.now() - started);
    if (!this.#running) return;
    if (sleep > SHORTEST_SLEEP_MS) this.#timer = setTimeout(this.wake, sleep);
    else this.#request = requestAnimationFrame(this.#frame);
  };
}
