// The frame loop of one Python: passes time and touches on to it, and shows what it draws.

import { Bitmaps } from "./bitmaps.js";
import { Images } from "./images.js";
import { Input } from "./input.js";
import { Screen } from "./screen.js";

const LIVELY_MS = 10; // Every frame of a 60 Hz screen, and every other one at 120 Hz.
const EARLY_MS = 2; // Frames come a little early or late.

export class Loop {
  images = new Images();
  bitmaps = new Bitmaps((image, scale) => this.images.describe(image, scale));
  #python;
  #listener;
  #screen;
  #request;
  #now = null; // The time of the last animation frame.
  #told = null; // Up to when Python has been told of time.
  #moves = []; // Those that Python has not been told of; see `advance` in bridge.py.
  #tickedAt = -Infinity;
  #paintedAt = null;
  #stirred = true; // Whether Python has been sent anything since the last tick.
  #ticking = false;
  #lookingAhead = false;
  #moreAhead = true;
  #paused = false;

  /** The listener hears `send(method, ...arguments)`, `shown()` and `failed(error)`. */
  constructor(python, listener) {
    this.#python = python;
    this.#listener = listener;
    // A new canvas, which has none of an earlier loop's listeners.
    const before = document.querySelector("canvas");
    const canvas = before.cloneNode();
    before.replaceWith(canvas);
    this.#screen = new Screen(canvas, this.bitmaps);
    new Input(
      canvas,
      this.#screen,
      (...call) => this.send(...call),
      (...move) => this.#moved(move),
    );
  }

  /** Whether the last picture lacked no art. A newer one may be waiting, as in any animation. */
  get complete() {
    return this.#screen.complete;
  }

  /** Calls a method of the bridge, whose value is not needed. */
  send(...call) {
    // Time first: it passed before this, and must not count towards what this starts.
    if (this.#now > this.#told || this.#moves.length) {
      this.#listener.send("advance", ...this.#untold());
    }
    this.#stirred = true;
    return this.#listener.send(...call);
  }

  resume() {
    cancelAnimationFrame(this.#request);
    if (this.#paused) this.#screen.returned();
    this.#paused = false;
    this.#now = this.#told = null;
    this.#stirred = true;
    this.#request = requestAnimationFrame(this.#onFrame);
  }

  pause() {
    cancelAnimationFrame(this.#request);
    this.#paused = true;
  }

  end() {
    this.pause();
    this.bitmaps.clear();
  }

  #onFrame = (now) => {
    this.#request = requestAnimationFrame(this.#onFrame);
    this.#now = now;
    this.#told ??= now;
    try {
      if (!this.#ticking) this.#tickIfDue(now);
      if (!this.#screen.paint(now)) return;
      if (this.#screen.everShown) this.#listener.shown();
      if (this.#timePassed(now)) this.#workAhead().catch(this.#listener.failed);
    } catch (error) {
      this.#listener.failed(error);
    }
  };

  #tickIfDue(now) {
    const size = this.#screen.measure();
    const wait = this.#stirred ? LIVELY_MS : Math.max(LIVELY_MS, this.#screen.rest - EARLY_MS);
    if (!size && now - this.#tickedAt < wait) return;
    if (size) this.send("resize", ...size);
    this.#tick(now).catch(this.#listener.failed);
  }

  /** It goes with the next call. Unless its finger carries something, that is due at once. */
  #moved(move) {
    this.#moves.push([(this.#now - this.#told) / 1000, ...move]);
    this.#stirred ||= !this.#screen.carries(move[0]);
  }

  /** The seconds and the moves, which count as told from now on. */
  #untold() {
    const untold = [(this.#now - this.#told) / 1000, JSON.stringify(this.#moves)];
    [this.#told, this.#moves] = [this.#now, []];
    return untold;
  }

  async #tick(now) {
    this.#moreAhead ||= this.#stirred || !this.#screen.rest;
    [this.#ticking, this.#stirred, this.#tickedAt] = [true, false, now];
    this.#screen.asking(now);
    this.#screen.take(await this.#python.call("tick", ...this.#untold()));
    this.#ticking = false;
  }

  #timePassed(now) {
    const before = this.#paintedAt ?? now;
    return (this.#paintedAt = now) > before;
  }

  /** In a quiet room, the pictures of other rooms are made ready. */
  async #workAhead() {
    const calm = this.#screen.rest && !this.#stirred && !this.#screen.lively;
    const quiet = calm && this.#screen.complete && this.bitmaps.idle;
    if (!quiet || this.#lookingAhead || this.bitmaps.workAhead() || !this.#moreAhead) return;
    this.#lookingAhead = true;
    const pairs = await this.#python.call("look_ahead");
    this.#lookingAhead = false;
    if (pairs) this.bitmaps.fetchAhead(JSON.parse(pairs));
    else this.#moreAhead = false;
  }
}
