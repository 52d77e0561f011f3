// A second copy of the saves, in the Android app's own files: Android may empty a WebView's
// storage when space is short, and leaves those alone.

import { fromBase64, toBase64 } from "./base64.js";

const PAUSE_MS = 50;
// A pack is kept in pieces, as NAME=0=3 and so on: whole, as text, it could fill the app's heap.
const PIECE = 2 ** 21;

// A file's name holds no slash, and does not start with a dot.
const nameOf = (key) => encodeURIComponent(key).replace(/^\./, "%2E");
const isPack = (key) => key.endsWith(".whl");
// Pictures and packs are large, and never change under their key.
const isWrittenOnce = (key) => /\.(png|jpg|whl)$/.test(key);

function namesOf(key, count) {
  if (!isPack(key)) return [nameOf(key)];
  return Array.from({ length: count }, (_, index) => `${nameOf(key)}=${index}=${count}`);
}

function joined(pieces) {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  pieces.forEach((piece, index) => whole.set(piece, index * PIECE));
  return whole;
}

export class AppCopy {
  #app;
  #changed = new Map();

  /** Nothing outside the Android app. */
  static find() {
    return window.CozypawAndroid?.listCopies ? new AppCopy(window.CozypawAndroid) : undefined;
  }

  constructor(app) {
    this.#app = app;
  }

  /** Pairs of key and bytes. Throws if one cannot be read, so that none is written over. */
  readAll() {
    const read = (name) => fromBase64(this.#app.readCopy(name));
    const whole = [...this.#copies()].filter(([, copy]) => copy.whole);
    return whole.map(([key, { names }]) => [key, joined(names.map(read))]);
  }

  /** With no data, the key is erased. It is passed on after IndexedDB has had its turn. */
  changed(key, data) {
    if (!this.#changed.size) setTimeout(() => this.flush());
    this.#changed.delete(key); // The order stays that of the changes.
    this.#changed.set(key, data);
  }

  flush() {
    for (const [key, data] of this.#changed) this.#send(key, data);
    this.#changed.clear();
  }

  /** Makes the copy equal to the store, after a kill or an update, a file at a time. */
  async catchUp(store) {
    const copies = this.#copies();
    const keys = [...new Set([...store.keys(), ...copies.keys()])];
    // Those first, so that the copy never has a doll without its drawing.
    for (const key of keys.sort((a, b) => isWrittenOnce(b) - isWrittenOnce(a))) {
      if (isWrittenOnce(key) && copies.get(key)?.whole && store.read(key)) continue;
      await new Promise((wake) => setTimeout(wake, PAUSE_MS));
      this.#send(key, store.read(key));
    }
  }

  /** For each key, the names of its files, and whether all of them are there. */
  #copies() {
    const listed = new Set(this.#app.listCopies().split("/"));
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

  #send(key, data) {
    if (!data) {
      const names = isPack(key) ? this.#copies().get(key)?.names : namesOf(key);
      for (const name of names ?? []) this.#app.eraseCopy(name);
      return;
    }
    const size = isPack(key) ? PIECE : data.length;
    namesOf(key, Math.ceil(data.length / PIECE)).forEach((name, index) => {
      this.#app.writeCopy(name, toBase64(data.subarray(index * size, (index + 1) * size)));
    });
  }
}
