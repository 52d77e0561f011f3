// @ts-check
// The newest tab owns the store. It names itself, and leaves a mark for the tab before it.

import { finished, result } from "./database.js";

const OWNER = "#owner";
const DISPLACED = "#displaced/";
const MARKS_KEPT = 50;

export class Ownership {
  #token = `${Date.now()}-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  /** @type {string | undefined} */
  #before;
  #marked = false;

  /** Takes the store over, and gives its other keys. @param {IDBObjectStore} table */
  async claim(table) {
    const claimed = finished(table.transaction).then(Boolean, () => false);
    /** @type {[string[], string | undefined]} */
    const [keys, owner] = await Promise.all([result(table.getAllKeys()), result(table.get(OWNER))]);
    // An earlier try may have got as far as naming this tab.
    if (owner !== this.#token) this.#before = owner;
    try {
      this.#mark(table);
      const marks = keys.filter((key) => key.startsWith(DISPLACED));
      for (const key of marks.slice(0, -MARKS_KEPT)) table.delete(key);
    } catch {
      // The transaction has failed, which `claimed` tells.
    }
    // On a full disk the hospital still opens, and the marks go with the first write that fits.
    this.#marked = await claimed;
    return new Set(keys.filter((key) => key !== OWNER && !key.startsWith(DISPLACED)));
  }

  /**
   * If a newer tab has left this one's mark, adding it fails, and the whole transaction with it.
   *
   * @param {IDBObjectStore} table
   */
  require(table) {
    table.add(true, DISPLACED + this.#token);
    table.delete(DISPLACED + this.#token);
    if (this.#marked) return;
    this.#mark(table);
    table.transaction.addEventListener("complete", () => (this.#marked = true));
  }

  /** "cleared" means that the browser's data went during play. @param {IDBObjectStore} table */
  async check(table) {
    const owner = await result(table.get(OWNER));
    if (owner) return owner === this.#token || owner === this.#before ? "own" : "taken";
    this.#marked = false;
    return "cleared";
  }

  /** @param {IDBObjectStore} table */
  #mark(table) {
    table.put(this.#token, OWNER);
    if (this.#before) table.put(true, DISPLACED + this.#before);
  }
}
