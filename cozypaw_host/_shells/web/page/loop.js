// The frame loop of one Python: passes time and touches on to it, and shows what it draws.

import { Bitmaps } from "./bitmaps.js";
import { Images } from "./images.js";
import { Input } from "./input.js";
import { Screen } from "./screen.js";

const LIVELY_MS = 10; // Every frame of a 60 Hz screen, and every other one at 120 Hz.
const CALM_MS = 30; // Breathing needs no more, and the battery lasts longer.

export class Loop {
  images = new Images();
  bitmaps = new Bitmaps((image, scale) => this.images.describe(image, scale));
  lively = true;
  #python;
  #listener;
  #screen;
  #input;
  #request;
  #last = null;
  #ticking = false;
  #lookingAhead = false;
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
    this.#input = new Input(canvas, this.#screen, (...call) => this.send(...call));
  }

  /** Calls a method of the bridge, whose value is not needed. */
  send(...call) {
    this.#listener.send(...call).then(() => (this.lively = true));
  }

  resume() {
    cancelAnimationFrame(this.#request);
    if (this.#paused) this.#screen.returned();
    this.#paused = false;
    this.#last = null;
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
    if (this.#ticking) return;
    const size = this.#screen.measure();
    if (size) this.send("resize", ...size);
    const passed = now - (this.#last ?? now);
    if (this.#screen.complete && passed < (this.lively ? LIVELY_MS : CALM_MS)) {
      this.#last ??= now;
      return;
    }
    this.#last = now;
    this.#input.flush();
    this.#tick(passed / 1000).catch(this.#listener.failed);
  };

  async #tick(seconds) {
    this.#ticking = true;
    const numbers = await this.#python.call("tick", seconds);
    this.#ticking = false;
    this.#screen.show(numbers);
    if (this.#screen.everShown) this.#listener.shown();
    const quiet = seconds && !this.lively && this.#screen.complete && this.bitmaps.idle;
    if (quiet && !this.#lookingAhead && !this.bitmaps.workAhead()) {
      this.#lookingAhead = true;
      this.bitmaps.fetchAhead(JSON.parse((await this.#python.call("look_ahead")) ?? "[]"));
      this.#lookingAhead = false;
    }
  }
}
