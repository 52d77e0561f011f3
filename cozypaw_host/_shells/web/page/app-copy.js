// A second copy of the saves, in the Android app's own files: Android may empty a WebView's
// storage when space is short, and leaves those alone.

import { fromBase64, toBase64 } from "./base64.js";

const PAUSE_MS = 50;

// A file's name holds no slash, and does not start with a dot.
const nameOf = (key) => encodeURIComponent(key).replace(/^\./, "%2E");
// Pictures are many and large, and are written once.
const isPicture = (key) => /\.(png|jpg)$/.test(key);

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
    return this.#keys().map((key) => [key, fromBase64(this.#app.readCopy(nameOf(key)))]);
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
    const copied = new Set(this.#keys());
    const keys = [...new Set([...store.keys(), ...copied])];
    // Pictures first, so that the copy never has a doll without its drawing.
    for (const key of keys.sort((a, b) => isPicture(b) - isPicture(a))) {
      if (isPicture(key) && copied.has(key) && store.read(key)) continue;
      await new Promise((wake) => setTimeout(wake, PAUSE_MS));
      this.#send(key, store.read(key));
    }
  }

  #keys() {
    const names = this.#app.listCopies().split("/");
    return names.filter((name) => name && !name.startsWith(".")).map(decodeURIComponent);
  }

  #send(key, data) {
    if (data) this.#app.writeCopy(nameOf(key), toBase64(data));
    else this.#app.eraseCopy(nameOf(key));
  }
}
