// What lasts as long as the page: the store, sound and pausing, and one Python after another.

import { AppCopy } from "./app-copy.js";
import { takeUnasked } from "./files.js";
import { Loop } from "./loop.js";
import { loadFont } from "./painter.js";
import { Python } from "./python.js";
import { Requests } from "./requests.js";
import { Sound } from "./sound.js";
import { Store } from "./store.js";

const MOST_STARTS_UNTOUCHED = 12; // Enough to switch off one pack after another.
const MOST_LOSSES_UNEXPLAINED = 3;
const splash = window.cozypawSplash;

const isTouch = (method, first, second) =>
  (method === "pointer" && first === "up") || (method === "key" && second);

export class Shell {
  #sound = new Sound();
  #store = new Store(
    {
      displaced: () => this.stop("elsewhere"),
      failing: (failing) => this.#loop?.send("store_failed", failing),
      // What is on show is not the child's hospital, and is not being saved.
      openedLate: () => location.reload(),
    },
    AppCopy.find(),
  );
  #readable = this.#store.claim();
  #font = loadFont();
  #python = null;
  #loop = null; // Only while the game is open.
  #starts = 0; // Since the last touch.
  #losses = 0; // Since then too, with no pack to blame.
  #onPlayable;
  #paused = false;
  #stopped = false;

  /** Resolves when the first room is on the screen. */
  async play() {
    this.#followVisibility();
    window.cozypaw.back = () => this.#loop?.send("back");
    window.cozypaw.answered = () => this.#python?.answered();
    this.#start({});
    await new Promise((resolve) => (this.#onPlayable = resolve));
    takeUnasked(
      (bytes) => this.#loop?.send("file_picked", bytes),
      (paths, files) => this.#loop?.send("folder_dropped", JSON.stringify(paths), ...files),
    );
    this.#sound.prepare();
  }

  /** Ends play for good, behind one of the notices of index.html. */
  stop(notice, error) {
    if (this.#stopped) return;
    this.#stopped = true;
    this.#endPython();
    this.#sound.pause();
    if (error) console.error(error);
    splash.show(notice, error && `${error.message ?? error}`.trim().split("\n").pop());
  }

  /** `note` tells the game why it is started again; see opening.py. */
  async #start(note) {
    if (this.#stopped) return;
    const python = (this.#python = new Python());
    python.lost = (trouble, text) => this.#lost(trouble, text);
    try {
      await python.load((share) => splash.progress(0.05 + 0.8 * share));
      const [readable] = await Promise.all([this.#readable, this.#font]);
      splash.progress(1);
      if (this.#python === python) this.#open(python, readable, note);
    } catch (error) {
      this.stop("failed", error);
    }
  }

  #open(python, readable, note) {
    let shown = false;
    const loop = new Loop(python, {
      send: (...call) => {
        if (this.#loop !== loop) return new Promise(() => {});
        const answer = python.call(...call);
        if (isTouch(...call)) {
          this.#starts = this.#losses = 0;
          requests.touched(answer);
        }
        return answer;
      },
      shown: () => {
        if (!shown) splash.show("playing");
        shown = true;
        this.#onPlayable();
      },
      failed: (error) => this.stop("failed", error),
    });
    const restart = (note) => this.#restart(note);
    const requests = new Requests({ store: this.#store, sound: this.#sound, loop, restart });
    python.serve = (asked) => requests.serve(asked);
    python.open(this.#store.copy(), readable, note);
    this.#loop = loop;
    if (this.#store.failing) loop.send("store_failed", true);
    if (!this.#paused) loop.resume();
  }

  #lost(trouble, text) {
    if (!trouble.pack && ++this.#losses >= MOST_LOSSES_UNEXPLAINED) return this.stop("failed", text);
    console.warn(`Python ${trouble.trouble}, and is started again.`, text);
    this.#restart(trouble);
  }

  async #restart(note) {
    if (!this.#python) return;
    if (++this.#starts > MOST_STARTS_UNTOUCHED) return this.stop("failed", "It keeps restarting.");
    this.#endPython();
    this.#sound.silence();
    splash.show("loading");
    await null; // The requests that follow in the same call are still served.
    await this.#store.confirm();
    this.#start(note);
  }

  #endPython() {
    this.#python?.end();
    this.#loop?.end();
    this.#python = this.#loop = null;
  }

  #followVisibility() {
    const app = window.cozypaw;
    const follow = () => this.#pause(app.paused || document.hidden);
    app.pause = () => follow((app.paused = true));
    app.resume = () => follow((app.paused = false));
    document.addEventListener("visibilitychange", follow);
    addEventListener("pagehide", () => this.#pause(true));
    addEventListener("pageshow", follow);
    follow();
  }

  #pause(paused) {
    if (this.#stopped) return;
    if (!paused) {
      this.#sound.resume();
      this.#loop?.resume();
    } else if (!this.#paused) {
      this.#loop?.pause();
      this.#loop?.send("suspend");
      this.#store.leave();
      this.#python?.answered().then(() => this.#store.leave());
      this.#sound.pause();
    }
    this.#paused = paused;
  }
}
