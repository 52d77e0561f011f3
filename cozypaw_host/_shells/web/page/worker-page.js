// @ts-check
// The page as the worker's Python sees it: what hand-over.js gave, and the requests that wait.

/**
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 * @typedef {object} HandedOver
 * @property {Set<string>} keys
 * @property {Map<string, Bytes>} held
 * @property {Map<string, Bytes>} wheels
 * @property {RegExp} bulky
 */

// eslint-disable-next-line no-unused-vars -- worker.js follows in the same script.
class PageLink {
  /** @type {unknown[][]} */
  #requests = [];
  /** @type {Map<string, Bytes>} The bulky values that are at hand during the present call. */
  lent = new Map();

  /** Python lends its bytes only for the length of a call, so they are copied. @param {any} value */
  static plain(value) {
    if (!value?.getBuffer) return value;
    const buffer = value.getBuffer();
    const copy = buffer.data.slice();
    buffer.release();
    return copy;
  }

  takeRequests() {
    return this.#requests.splice(0);
  }

  /** The call is over. Gives the requests that are left. */
  endCall() {
    this.lent = new Map();
    return this.takeRequests();
  }

  /**
   * The `Page` of page.py.
   *
   * @param {HandedOver} store @param {boolean} readable @param {(pack: string) => void} running
   */
  over({ keys, held, bulky, wheels }, readable, running) {
    this.lent = new Map(wheels);
    wheels.clear();
    /** @param {...unknown} request */
    const ask = (...request) => void this.#requests.push(request.map(PageLink.plain));
    /** @param {string} key @param {Bytes} [data] */
    const change = (key, data) => {
      keys[data ? "add" : "delete"](key);
      this.lent.delete(key);
      if (data && (held.has(key) || !bulky.test(key))) held.set(key, data);
      else held.delete(key);
    };
    /** @param {string} key @param {Bytes} [data] @param {string} [backup] */
    const write = (key, data, backup) => {
      data = PageLink.plain(data);
      if (backup && held.has(key)) change(backup, held.get(key));
      change(key, data);
      ask("write", key, data, backup);
    };
    return {
      readable,
      keys: () => JSON.stringify([...keys]),
      has: (/** @type {string} */ key) => keys.has(key),
      read: (/** @type {string} */ key) => held.get(key) ?? this.lent.get(key),
      readPart: PageLink.#readPart,
      write,
      setAside: (/** @type {string} */ key, /** @type {string} */ reason) =>
        write(key, undefined, `${key}.${reason}-${Date.now()}`),
      ask,
      restart: (/** @type {string} */ note) => ask("restart", note),
      running,
    };
  }

  /** @param {Blob} file @param {number} offset @param {number} count */
  static #readPart(file, offset, count) {
    try {
      const part = file.slice(offset, offset + count);
      return new Uint8Array(new FileReaderSync().readAsArrayBuffer(part));
    } catch {
      return undefined;
    }
  }
}
