// @ts-check
// The touches made on the last scene while Python wakes, which the game gets once it is there.

/**
 * @typedef {(...call: any[]) => Promise<unknown>} Send
 * @typedef {{ down: any[], move?: any[], end?: any[] }} Touch Its calls of the bridge.
 */

const SAME_PLACE_DP = 40;
const MOST = 8;

export class EarlyTouches {
  /** @type {Touch[]} Those that the game has not got, the oldest first. */
  #waiting = [];
  /** @type {Map<number, Touch>} By finger. */
  #held = new Map();
  /** @type {Send} */
  #send = () => Promise.resolve();
  #samePlace;

  /** @param {number} ratio Pixels for each dp. */
  constructor(ratio) {
    this.#samePlace = SAME_PLACE_DP * ratio;
  }

  get anyHeld() {
    return this.#held.size > 0;
  }

  /** Takes a call that `Input` makes. @param {any[]} call */
  note(...call) {
    const [method, phase, finger] = call[0] === "cancel" ? ["pointer", "up", call[1]] : call;
    if (method !== "pointer") return;
    if (phase === "down") return this.#begin(finger, { down: call });
    const touch = this.#held.get(finger);
    if (!touch) return;
    touch[phase === "move" ? "move" : "end"] = call;
    if (touch.end) this.#held.delete(finger);
    if (!this.#waiting.includes(touch)) this.#send(...call);
  }

  /**
   * Sends them in their order, and from then on what the fingers that are still down do.
   * @param {Send} send
   * @param {() => boolean} fits Whether the game still shows what they were aimed at.
   */
  async play(send, fits) {
    this.#send = send;
    while (this.#waiting.length && fits()) {
      const [{ down, move, end }] = this.#waiting.splice(0, 1);
      await Promise.all([down, move, end].map((call) => call && send(...call)));
    }
  }

  /**
   * A child who sees no answer tries again, and means one touch.
   * @param {number} finger
   * @param {Touch} touch
   */
  #begin(finger, touch) {
    const [x, y] = touch.down.slice(3);
    const repeated = (/** @type {Touch} */ { down, end }) =>
      end && Math.hypot(down[3] - x, down[4] - y) < this.#samePlace;
    this.#waiting = this.#waiting.filter((earlier) => !repeated(earlier));
    if (this.#waiting.length === MOST) return;
    this.#waiting.push(touch);
    this.#held.set(finger, touch);
  }
}
