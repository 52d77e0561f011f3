// @ts-check
// The lifebuoy that leads to the safety copies. It is there while the game loads, and for the first
// seconds of play.

import { asJson } from "./values.js";
import { say } from "./words.js";

const SHOWN_MS = 5000;
// Lies in the store from a pack's start until the button has had its time.
const UNOFFERED = "#unoffered";
const STYLE =
  "position: fixed; z-index: 2; left: 26%; top: calc(env(safe-area-inset-top, 0px) + 1.5vmin); " +
  "width: max(48px, 8vmin); height: max(48px, 8vmin); padding: 0; border: none; " +
  "background: none; cursor: pointer";
const LIFEBUOY = `<svg viewBox="0 0 64 64" fill="none">
  <circle cx="32" cy="32" r="21" stroke="#5b4150" stroke-width="21"/>
  <circle cx="32" cy="32" r="21" stroke="#fffaf2" stroke-width="14"/>
  <circle cx="32" cy="32" r="21" stroke="#f2748c" stroke-width="14" pathLength="8"
    stroke-dasharray="1" stroke-dashoffset="-0.5"/>
</svg>`;

export class RescueButton {
  #button = Object.assign(document.createElement("button"), { id: "rescue", innerHTML: LIFEBUOY });
  #store;
  #timer = 0;
  #first = true;

  /** @param {import("./store.js").Store} store @param {() => void} tapped */
  constructor(store, tapped) {
    this.#store = store;
    this.#button.style.cssText = STYLE;
    this.#button.onclick = () => {
      this.remove();
      tapped();
    };
  }

  /**
   * Resolves when packs may run. If the last page ended with the button still up, a pack may have
   * brought it down, and so the button gets its time first.
   *
   * @param {boolean} withPacks
   */
  async show(withPacks) {
    clearTimeout(this.#timer);
    this.#button.setAttribute("aria-label", say("rescue.title"));
    if (!this.#button.isConnected) document.body.append(this.#button);
    const cutShort = this.#first && this.#store.has(UNOFFERED);
    this.#first = false;
    if (!withPacks) return;
    this.#store.write(UNOFFERED, asJson(true));
    if (cutShort) await new Promise((wake) => setTimeout(wake, SHOWN_MS));
  }

  /** The game is on the screen. */
  removeSoon() {
    this.#timer = setTimeout(() => this.remove(), SHOWN_MS);
  }

  remove() {
    this.#button.remove();
    this.left();
  }

  /** The app is left in an orderly way. */
  left() {
    if (this.#store.has(UNOFFERED)) this.#store.erase(UNOFFERED);
  }
}
