// The canvas: its size in device pixels, and when the game's tracks are painted on it.

import { Fingers } from "./fingers.js";
import { eachOp } from "./ops.js";
import { Patches, placed } from "./patches.js";
import { Tracks } from "./tracks.js";

const MOST_PIXELS = 6e6; // More than a 13-inch iPad has.
const LONGEST_HOLD_MS = 5000;
const BEAT_MS = 50; // What only idles moves on so often; see BEAT in scene.py.
const EARLY_MS = 6; // Frames come a little early or late.

const same = (a, b) => a?.length === b.length && b.every((number, index) => number === a[index]);

export class Screen {
  #canvas;
  #patches;
  #bitmaps;
  #safeArea = document.getElementById("safe-area");
  #size = null;
  #box;
  #tracks = new Tracks();
  #asked = null; // When, and for what size, the tick in flight was sent.
  #answered = null; // The same for the last changes.
  #differs = false; // Whether they have brought something that is not painted yet.
  #painted = { at: -Infinity, places: "", exact: false }; // Exact: with no stand-in and no hole.
  #heldSince = null;
  #stale = false; // Whether the canvas needs new pixels of its own.
  fingers = new Fingers();
  everShown = false;
  complete = false; // Whether nothing was missing when it last came to be painted.

  constructor(canvas, bitmaps) {
    this.#canvas = canvas;
    this.#patches = new Patches(canvas.getContext("2d", { alpha: false }));
    this.#bitmaps = bitmaps;
    canvas.addEventListener("contextrestored", () => this.#startAfresh());
  }

  /** Back from the background, where Safari may have emptied the bitmaps without telling. */
  returned() {
    if (!("oncontextrestored" in this.#canvas)) this.#startAfresh();
  }

  /** The milliseconds after a tick for which the game can be left alone; 0 if every frame counts. */
  get rest() {
    return this.#tracks.rest * 1000;
  }

  /**
   * Width, height, pixels per dp and the four insets, if any has changed. It is asked in every
   * frame, because no one event covers turning, zooming and a move to another display.
   */
  measure() {
    const box = (this.#box = this.#canvas.getBoundingClientRect());
    if (!box.width || !box.height) return null;
    const safe = this.#safeArea.getBoundingClientRect();
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (box.width * box.height)));
    const pixels = (length) => Math.max(0, Math.round(length * ratio));
    const insets = [safe.left, safe.top, box.right - safe.right, box.bottom - safe.bottom];
    const size = [pixels(box.width) || 1, pixels(box.height) || 1, ratio, ...insets.map(pixels)];
    if (same(this.#size, size)) return null;
    this.#setBusy(true);
    return (this.#size = size);
  }

  pixelOf({ clientX, clientY }) {
    return [this.pixelsOf(clientX - this.#box.left), this.pixelsOf(clientY - this.#box.top)];
  }

  /** The canvas's pixels in a length of CSS pixels. */
  pixelsOf(length) {
    return length * (this.#size?.[2] ?? 1);
  }

  /** A tick is sent, in the animation frame at that time. */
  asking(now) {
    this.#asked = { at: now, size: this.#size };
    this.fingers.asked();
  }

  /** Its answer. Throws if the numbers make no sense. */
  take(numbers) {
    const resized = this.#asked.size !== this.#answered?.size;
    this.#answered = this.#asked;
    this.fingers.answered();
    this.#differs = this.#tracks.take(numbers) || resized || this.#differs;
    if (this.#differs) this.#setBusy(true);
  }

  /** For each animation frame. Tells whether a picture was due. */
  paint(now) {
    const beat = now - this.#painted.at >= BEAT_MS - EARLY_MS;
    const due = beat || this.#differs || !this.rest || !this.complete || this.fingers.moved;
    if (!due || !this.#answered?.size) return false;
    this.#differs = this.fingers.moved = false;
    const [tracks, [width, height]] = [this.#tracks, this.#answered.size];
    this.#bitmaps.begin(tracks.scale, width * height);
    const { list, holes, carries } = this.#played(now);
    this.complete = this.#bitmaps.end();
    this.#setBusy(!this.complete || this.#answered.size !== this.#size);
    // The last picture stays up for a moment, which is kinder than one with holes in it.
    // But what a finger carries through the same room does not wait for a glow.
    const places = tracks.places;
    const holds = holes && !(carries && places === this.#painted.places);
    this.#heldSince = holds ? (this.#heldSince ?? performance.now()) : null;
    if (holds && (!this.everShown || performance.now() - this.#heldSince < LONGEST_HOLD_MS)) return true;
    const afresh = this.#stale || this.#canvas.width !== width || this.#canvas.height !== height;
    if (afresh) Object.assign(this.#canvas, { width, height });
    const { exact, scale } = this.#painted;
    this.#patches.paint(list, tracks.scale, afresh || !exact || scale !== tracks.scale);
    this.#painted = { at: now, places, exact: this.complete, scale: tracks.scale };
    this.#stale = false;
    return (this.everShown = true);
  }

  /** What shows at that time, with a bitmap for each sprite that has one. */
  #played(now) {
    const { at, size } = this.#answered;
    const played = { list: [], holes: false, carries: false };
    const fetch = (op) => {
      if (op.kind !== "sprite") return;
      op.bitmap = this.#bitmaps.get(op.image, op.detail);
      played.holes ||= !op.bitmap;
    };
    const time = this.#tracks.time + ((now - at) / 1000) * this.#tracks.speed;
    this.#tracks.play(time, (ops, x, y, follow) => {
      const [dx, dy] = follow ? this.fingers.shift(follow, size) : [0, 0];
      played.carries ||= Boolean(follow);
      eachOp(ops, fetch);
      for (const op of ops) played.list.push(placed(op, x + dx, y + dy));
    });
    return played;
  }

  #setBusy(busy) {
    if (this.#canvas.getAttribute("aria-busy") !== `${busy}`) this.#canvas.setAttribute("aria-busy", busy);
  }

  #startAfresh() {
    this.#bitmaps.clear();
    this.complete = false;
    this.#stale = true;
    this.#setBusy(true);
  }
}
