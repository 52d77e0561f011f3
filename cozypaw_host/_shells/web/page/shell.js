// Runs the game: the frame loop, pausing, and what the bridge asks of the page.

import { AppCopy } from "./app-copy.js";
import { Bitmaps } from "./bitmaps.js";
import { offerFile, pickFile, takeUnasked } from "./files.js";
import { Input } from "./input.js";
import { loadFont } from "./painter.js";
import { capture, decodePhoto } from "./photos.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";
import { Store } from "./store.js";

const LIVELY_MS = 10; // Every frame of a 60 Hz screen, and every other one at 120 Hz.
const CALM_MS = 30; // Breathing needs no more, and the battery lasts longer.

function numbersOf(frame) {
  const buffer = frame.getBuffer("f64");
  const numbers = buffer.data.slice();
  buffer.release();
  return numbers;
}

export class Shell {
  #canvas = document.querySelector("canvas");
  #bitmaps = new Bitmaps((image, scale) => JSON.parse(this.#bridge.describe(image, scale)));
  #screen = new Screen(this.#canvas, this.#bitmaps);
  #sound = new Sound();
  #store = new Store(
    {
      displaced: () => this.stop("elsewhere"),
      failing: (failing) => this.#send("store_failed", (this.#failing = failing)),
      // What is on show is not the child's hospital, and is not being saved.
      openedLate: () => location.reload(),
    },
    AppCopy.find(),
  );
  #readable = this.#store.claim();
  #failing = false;
  #font = loadFont();
  #bridge = null;
  #input;
  #onPlayable;
  #request;
  #last = null;
  #lively = true;
  #paused = false;
  #stopped = false;

  /** Resolves when the first room is on the screen. */
  async play(module) {
    const page = this.#page(await this.#readable);
    await this.#font;
    if (this.#stopped) return;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.#bridge = module.Bridge(page, seed >>> 1, navigator.language);
    if (this.#failing) this.#send("store_failed", true);
    this.#input = new Input(this.#canvas, this.#screen, (...call) => this.#send(...call));
    takeUnasked(
      (bytes) => this.#send("file_picked", bytes),
      (paths, files) => this.#send("folder_dropped", JSON.stringify(paths), ...files),
    );
    this.#followVisibility();
    await new Promise((resolve) => (this.#onPlayable = resolve));
    window.cozypawSplash.show("playing");
    this.#sound.prepare();
  }

  /** Ends play for good, behind one of the notices of index.html. */
  stop(notice, error) {
    if (this.#stopped) return;
    this.#stopped = true;
    cancelAnimationFrame(this.#request);
    this.#sound.pause();
    if (error) console.error(error);
    window.cozypawSplash.show(notice, error && `${error.message ?? error}`.trim().split("\n").pop());
  }

  // Python lends its bytes only for the length of a call, so they are copied at once.
  #page(readable) {
    return {
      readable,
      keys: () => JSON.stringify(this.#store.keys()),
      read: (key) => this.#store.read(key),
      write: (key, data, backup) => this.#store.write(key, data.toJs(), backup),
      setAside: (key, reason) => this.#store.setAside(key, reason),
      erase: (key) => this.#store.erase(key),
      confirm: (ticket) =>
        void this.#store.confirm().then((done) => this.#send("confirmed", ticket, done)),
      sound: this.#sound,
      pickFile: (photo) => void pickFile(photo).then((bytes) => this.#send("file_picked", bytes)),
      offerFile: (name, data) =>
        void offerFile(name, data.toJs()).then((done) => this.#send("file_offered", done)),
      decodePhoto: (ticket, data, details) => void this.#decode(ticket, data.toJs(), details),
      capture: (ticket, frame, details) => void this.#capture(ticket, numbersOf(frame), details),
    };
  }

  async #decode(ticket, bytes, details) {
    const photo = await decodePhoto(bytes, ...JSON.parse(details));
    if (typeof photo === "string") this.#send("photo_refused", ticket, photo);
    else this.#send("photo_decoded", ticket, ...photo);
  }

  async #capture(ticket, numbers, details) {
    await null; // Python is still in the call that asked.
    const files = await capture(numbers, ...JSON.parse(details), this.#bitmaps).catch((error) => {
      console.error("Cannot take the picture.", error);
      return [];
    });
    this.#send("captured", ticket, ...files);
  }

  #send(method, ...given) {
    if (this.#stopped || !this.#bridge) return;
    try {
      this.#bridge[method](...given);
      this.#lively = true;
    } catch (error) {
      this.stop("failed", error);
    }
  }

  #followVisibility() {
    const app = window.cozypaw;
    const follow = () => this.#pause(app.paused || document.hidden);
    app.pause = () => follow((app.paused = true));
    app.resume = () => follow((app.paused = false));
    app.back = () => this.#send("back");
    document.addEventListener("visibilitychange", follow);
    addEventListener("pagehide", () => this.#pause(true));
    addEventListener("pageshow", follow);
    follow();
  }

  #pause(paused) {
    if (this.#stopped) return;
    cancelAnimationFrame(this.#request);
    this.#last = null;
    if (!paused) {
      if (this.#paused) this.#screen.returned();
      this.#sound.resume();
      this.#request = requestAnimationFrame(this.#onFrame);
    } else if (!this.#paused) {
      this.#send("suspend");
      this.#store.leave();
      this.#sound.pause();
    }
    this.#paused = paused;
  }

  #onFrame = (now) => {
    this.#request = requestAnimationFrame(this.#onFrame);
    try {
      const size = this.#screen.measure();
      if (size) this.#send("resize", ...size);
      const passed = now - (this.#last ?? now);
      if (this.#screen.complete && passed < (this.#lively ? LIVELY_MS : CALM_MS)) {
        this.#last ??= now;
        return;
      }
      this.#last = now;
      this.#input.flush();
      this.#tick(passed / 1000);
    } catch (error) {
      this.stop("failed", error);
    }
  };

  #tick(seconds) {
    const frame = this.#bridge.tick(seconds);
    this.#store.flush(); // Before painting, which can take long.
    const numbers = numbersOf(frame);
    frame.destroy();
    this.#screen.show(numbers);
    this.#lively = this.#bridge.lively;
    if (this.#screen.everShown) this.#onPlayable();
    const quiet = seconds && !this.#lively && this.#screen.complete && this.#bitmaps.idle;
    if (quiet && !this.#bitmaps.workAhead()) {
      this.#bitmaps.fetchAhead(JSON.parse(this.#bridge.look_ahead()));
    }
  }
}
