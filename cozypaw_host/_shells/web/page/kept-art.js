// Rasterised art as PNG files, kept between starts under the hash of the SVG that it was made from.
//
// The SVG holds the size and the colours, so no entry can be stale or pass for another picture.

import * as disposable from "./disposable.js";

const ENTRY = "art/"; // Then the time, the size and the hash, so that the keys are the index.
const LAST_SHOWN = "art-shown";
const MOST_BYTES = 80e6; // The whole house takes about a quarter of it on a sharp tablet.
const ENTRY_BYTES = 4096; // The least that one counts for.
const CHANGES_WORTH_NOTING = 8;

async function sha256(bytes) {
  const words = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes), 0, 4);
  return [...words].map((word) => word.toString(16).padStart(8, "0")).join("");
}

/** A browser that guards against fingerprinting may hand out noise for a canvas's pixels. */
function readsBackTruly() {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  context.fillStyle = "#808080";
  context.fillRect(0, 0, 4, 4);
  const { data } = context.getImageData(0, 0, 4, 4);
  return data.every((value, at) => Math.abs(value - (at % 4 === 3 ? 255 : 128)) < 4);
}

export class KeptArt {
  #entries = new Map(); // By hash, the oldest first: its key and its bytes.
  #bytes = 0;
  #mostBytes;
  #listed;
  #early = new Map(); // By hash: bitmaps of what was last shown, decoded while Python wakes.
  #lastShown = new Set();
  #writable;

  constructor(mostBytes = MOST_BYTES) {
    this.#mostBytes = mostBytes;
    this.#listed = this.#list();
  }

  /** Null for what is never kept: a child's own picture, and what is made of pixels already. */
  async hashOf({ digest, svg }) {
    if (!digest || !svg || svg.includes("<image") || !crypto.subtle) return null;
    return sha256(new TextEncoder().encode(svg));
  }

  /** An ImageBitmap for the caller to close, or null if the entry is missing or damaged. */
  async load(hash) {
    await this.#listed;
    const early = this.#early.get(hash);
    this.#early.delete(hash);
    return early ?? this.#read(hash);
  }

  /** Whether it is worth drawing that picture for `keep`. */
  async wants(hash) {
    await this.#listed;
    return Boolean(hash) && !this.#entries.has(hash) && (this.#writable ??= readsBackTruly());
  }

  /** `png` is a Blob. The oldest entries make way. After one failure nothing more is kept. */
  async keep(hash, png) {
    const data = await png.arrayBuffer(); // Safari's private windows store no Blob.
    const value = { data, sum: await sha256(data) };
    const key = `${ENTRY}${Date.now()}/${data.byteLength}/${hash}`;
    const gone = this.#enter(key);
    for (const oldest of this.#entries.keys()) {
      if (this.#bytes > this.#mostBytes) gone.push(...this.#strike(oldest));
    }
    const stored = await disposable.change([[key, value], ...gone.map((one) => [one])]);
    this.#writable &&= stored;
  }

  /** What is on the screen now, which the next start will most likely need first. */
  noteShown(hashes) {
    for (const early of this.#early.values()) early.then((bitmap) => bitmap?.close());
    this.#early.clear();
    const news = hashes.filter((hash) => !this.#lastShown.has(hash));
    if (news.length < CHANGES_WORTH_NOTING) return;
    this.#lastShown = new Set(hashes);
    disposable.put(LAST_SHOWN, hashes);
  }

  async #list() {
    const [keys, shown] = await Promise.all([disposable.keys(ENTRY), disposable.get(LAST_SHOWN)]);
    // Two tabs may each have kept the same picture.
    for (const twin of keys.flatMap((key) => this.#enter(key))) disposable.remove(twin);
    this.#lastShown = new Set(Array.isArray(shown) ? shown : []);
    for (const hash of this.#lastShown) this.#early.set(hash, this.#read(hash));
  }

  async #read(hash) {
    if (!this.#entries.has(hash)) return null;
    try {
      const { data, sum } = await disposable.get(this.#entries.get(hash).key);
      if ((await sha256(data)) !== sum) throw new Error("It is damaged.");
      return await createImageBitmap(new Blob([data], { type: "image/png" }));
    } catch {
      for (const key of this.#strike(hash)) disposable.remove(key);
      return null;
    }
  }

  /** Gives the key that it replaces, if any, in a list. */
  #enter(key) {
    const [, , size, hash] = key.split("/");
    const [replaced, bytes] = [this.#strike(hash), Math.max(Number(size) || 0, ENTRY_BYTES)];
    this.#entries.set(hash, { key, bytes });
    this.#bytes += bytes;
    return replaced;
  }

  /** Gives its key, if it has one, in a list. */
  #strike(hash) {
    const entry = this.#entries.get(hash);
    this.#entries.delete(hash);
    this.#bytes -= entry?.bytes ?? 0;
    return entry ? [entry.key] : [];
  }
}
