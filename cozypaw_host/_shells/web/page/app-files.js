// @ts-check
// The Android app's own files, by the store's keys.

import { fromBase64, toBase64 } from "./base64.js";
import { sleep } from "./values.js";

/**
 * @typedef {import("./values.js").Bytes} Bytes
 */

const POLL_MS = 25;
// A pack is kept in pieces, as NAME=0=3 and so on: whole, as text, it could fill the app's heap.
const PIECE = 2 ** 21;

/** A file's name holds no slash, and does not start with a dot. @param {string} key */
const nameOf = (key) => encodeURIComponent(key).replace(/^\./, "%2E");
/** @param {string} key */
const isPack = (key) => key.endsWith(".whl");

/** @param {string} key @param {number} count */
function namesOf(key, count) {
  if (!isPack(key)) return [nameOf(key)];
  return Array.from({ length: count }, (_, index) => `${nameOf(key)}=${index}=${count}`);
}

export class AppFiles {
  #app;

  /** @param {NonNullable<Window["CozypawAndroid"]>} app See SaveCopy.smali. */
  constructor(app) {
    this.#app = app;
  }

  /** For each key, the names of its files, and whether all of them are there. */
  list() {
    const listed = new Set(this.#app.listCopies().split("/"));
    /** @type {Map<string, { names: string[], whole: boolean }>} */
    const copies = new Map();
    for (const file of listed) {
      if (!file || file.startsWith(".")) continue;
      const [name, , count] = file.split("=");
      const key = decodeURIComponent(name);
      const names = namesOf(key, Number(count));
      copies.set(key, { names, whole: names.every((one) => listed.has(one)) });
    }
    return copies;
  }

  /** Throws if it is missing or cannot be read. @param {string} key @returns {Bytes} */
  read(key) {
    const pieces = this.#namesNow(key).map((name) => fromBase64(this.#app.readCopy(name)));
    if (!pieces.length) throw new Error(`The app has no copy of ${key}.`);
    const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
    pieces.forEach((piece, index) => whole.set(piece, index * PIECE));
    return whole;
  }

  /** @param {string} key @param {Bytes} data */
  write(key, data) {
    const names = namesOf(key, Math.ceil(data.length / PIECE) || 1);
    for (const name of this.#namesNow(key)) if (!names.includes(name)) this.#app.eraseCopy(name);
    const size = isPack(key) ? PIECE : data.length;
    names.forEach((name, index) => {
      this.#app.writeCopy(name, toBase64(data.subarray(index * size, (index + 1) * size)));
    });
  }

  /** @param {string} key */
  erase(key) {
    for (const name of this.#namesNow(key)) this.#app.eraseCopy(name);
  }

  /** Waits for the changes since the last call, and gives whether all of them were made. */
  async settled() {
    for (;;) {
      await sleep(POLL_MS);
      const state = this.#app.copyState?.();
      if (state !== "busy") return state !== "failed";
    }
  }

  /** @param {string} key */
  #namesNow(key) {
    return isPack(key) ? (this.list().get(key)?.names ?? []) : namesOf(key, 1);
  }
}
