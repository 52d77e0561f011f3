// A picture of the child's room, which is on the screen while Python wakes.
//
// It lies among the saves, so that it is erased in the very transaction that might outdate it:
// any write after the game has shown another room, another hospital or a page.

import { Database, result, SAVES } from "./database.js";

const KEY = "#room";
const WIDEST = 1280;
const QUALITY = 0.85;
const STILL_MS = 1000; // By then a room has slid in and has its art.

/** Lays the kept picture over the splash, if it is of a screen of this shape. */
export async function showRoomPicture() {
  const database = new Database(SAVES);
  try {
    await database.open();
    const kept = await result(database.table("readonly").get(KEY));
    if (!kept) return;
    const image = document.getElementById("room");
    image.src = kept;
    await image.decode();
    const stretch = (image.naturalWidth / image.naturalHeight) * (innerHeight / innerWidth);
    const { dataset } = document.documentElement;
    if (Math.abs(stretch - 1) < 0.02 && dataset.state === "loading") dataset.room = "";
  } catch {
    // The splash stays.
  } finally {
    database.close();
  }
}

export class RoomPicture {
  #store;
  #touched;
  #complete;
  #view = "";
  #drawnSince = null;
  #kept = true; // Whether the store may hold a picture.
  #fits = false; // Whether that is of the present view.
  #timer;

  /** `touched()` tells whether a finger is down, and `complete()` whether the canvas lacks no art. */
  constructor(store, touched, complete) {
    this.#store = store;
    this.#touched = touched;
    this.#complete = complete;
  }

  /** The game names what it shows: a hospital's room, or "" for anything else. */
  set view(view) {
    this.#view = view;
    this.#fits = false;
    this.#drawnSince = null;
    clearTimeout(this.#timer);
  }

  /** The canvas shows a frame of the present view. */
  drawn() {
    if (this.#drawnSince !== null) return;
    this.#drawnSince = performance.now();
    delete document.documentElement.dataset.room;
    document.getElementById("room").removeAttribute("src");
    if (this.#view) this.#takeSoon();
  }

  /** Called before each of the game's writes. */
  writing() {
    if (this.#kept && !this.#fits) this.#store.erase(KEY);
    this.#kept &&= this.#fits;
  }

  /** Gives whether the canvas was fit for it. */
  take() {
    const canvas = document.querySelector("canvas");
    const still = this.#drawnSince !== null && performance.now() - this.#drawnSince >= STILL_MS;
    if (!this.#view || !this.#complete() || !still) return false;
    const width = Math.min(canvas.width, WIDEST);
    const height = Math.round((canvas.height * width) / canvas.width);
    const small = Object.assign(document.createElement("canvas"), { width, height });
    small.getContext("2d").drawImage(canvas, 0, 0, width, height);
    this.#store.keepIfRoom(KEY, small.toDataURL("image/jpeg", QUALITY));
    small.width = 0; // Safari frees a canvas late.
    this.#kept = this.#fits = true;
    clearTimeout(this.#timer);
    return true;
  }

  // Not under a finger, which would feel the few milliseconds that it takes.
  #takeSoon() {
    const later = () => (!this.#touched() && this.take()) || this.#takeSoon();
    this.#timer = setTimeout(later, STILL_MS * 1.5);
  }
}
