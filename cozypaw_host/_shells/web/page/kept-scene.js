// @ts-check
// Keeps the scene of the child's room, which last-scene.js plays at the next start.
//
// It lies among the saves, so that it is erased in the very transaction that might outdate it:
// any write after the game has shown another room, another hospital or a page.

/**
 * @typedef {object} Scene
 * @property {number[]} size As `Screen.measure` gives it.
 * @property {Float64Array} numbers For `Tracks.take`.
 * @property {import("./images.js").Source[]} images
 */

export const KEY = "#room";
export const APP = import.meta.url; // Another version may write its numbers otherwise.
const STILL_MS = 1500; // By then a room has slid in, or a moved thing has come to rest.

export class KeptScene {
  #store;
  #scene;
  #view = "";
  #drawn = false; // Whether the canvas has shown the present view.
  #kept = true; // Whether the store may hold a scene.
  #fits = false; // Whether that is of the present view.
  #timer = 0;

  /**
   * @param {import("./store.js").Store} store
   * @param {() => Scene | null | undefined} scene Gives what is shown, if that is fit to keep.
   */
  constructor(store, scene) {
    this.#store = store;
    this.#scene = scene;
  }

  /** The game names what it shows: a hospital's room, or "" for anything else. */
  get view() {
    return this.#view;
  }

  set view(view) {
    this.#view = view;
    this.#fits = this.#drawn = false;
    clearTimeout(this.#timer);
  }

  /** The canvas shows a frame of the present view. */
  drawn() {
    if (this.#drawn) return;
    this.#drawn = true;
    this.#takeSoon();
  }

  /** Called before each of the game's writes. */
  writing() {
    if (this.#kept && !this.#fits) this.#store.erase(KEY);
    this.#kept &&= this.#fits;
    this.#takeSoon();
  }

  /** Gives whether the screen was fit for it. */
  take() {
    const scene = this.#view && this.#drawn && this.#scene();
    if (!scene) return false;
    this.#store.keepIfRoom(KEY, { ...scene, view: this.#view, app: APP });
    this.#kept = this.#fits = true;
    clearTimeout(this.#timer);
    return true;
  }

  #takeSoon() {
    clearTimeout(this.#timer);
    if (this.#view) this.#timer = setTimeout(() => this.take() || this.#takeSoon(), STILL_MS);
  }
}
