// @ts-check
// The saves in IndexedDB. All keys and the small values are in memory, and the rest is read by key.
//
// A write reads nothing, and is committed in the task that asked for it. Each answer that it waited
// for would queue behind frames and rasterising, and a closed page would abort it meanwhile.

import { LEDGER } from "./app-copy.js";
import { Database, finished, SAVES } from "./database.js";
import { dropAll } from "./disposable.js";
import { isHeld, isSaved } from "./keys.js";
import { Ownership } from "./ownership.js";
import { readValues, sleep } from "./values.js";

/**
 * @typedef {import("./values.js").Bytes} Bytes
 * @typedef {object} Listener
 * @property {() => void} displaced Another tab has taken over.
 * @property {(failing: boolean) => void} failing
 * @property {() => void} openedLate The store has opened after `claim` gave up.
 */

const FIRST_TRIES_MS = [0, 250, 1000, 2000];
const RETRY_MS = 5000;
const MOST_BYTES_UNDER_WAY = 2e6; // Each write repeats those before it, such as a whole import.

export class Store {
  #channel = new BroadcastChannel(SAVES);
  #database = new Database(SAVES);
  #ownership = new Ownership();
  /** @type {Set<string>} */
  #keys = new Set();
  /** @type {Map<string, Bytes>} */
  #held = new Map();
  /** @type {Map<string, { change: number, data?: Bytes }>} The last change of each key. */
  #unwritten = new Map();
  #changes = 0;
  /** @type {"closed" | "open" | "failing" | "displaced"} */
  #state = "closed";
  #bytesUnderWay = 0;
  #sent = 0; // The number of the last change that a transaction was given.
  /** @type {{ change: number, resolve: (done: boolean) => void }[]} */
  #confirming = [];
  #retryNow = () => {};
  #listener;
  #copy;

  /** @param {Listener} listener @param {import("./app-copy.js").AppCopy} [copy] */
  constructor(listener, copy) {
    this.#listener = listener;
    this.#copy = copy;
  }

  /** Takes the store over, and gives whether it could be read. If not, nothing is ever written. */
  async claim() {
    for (const ms of FIRST_TRIES_MS) {
      if (ms) await sleep(ms);
      try {
        await this.#load();
        this.#state = "open";
        this.#channel.onmessage = () => this.#send();
        this.#channel.postMessage("claimed");
        this.flush();
        this.#copy?.catchUp(this);
        return true;
      } catch (error) {
        console.warn("The saves cannot be read.", error);
      }
    }
    this.#awaitOpening();
    return false;
  }

  /** The game's keys, or else those that start with `prefix`. @param {string} [prefix] */
  keys(prefix) {
    return [...this.#keys].filter((key) => (prefix ? key.startsWith(prefix) : isSaved(key)));
  }

  /** @param {string} key */
  has(key) {
    return this.#keys.has(key);
  }

  /** Whether its last change is on the disk. @param {string} key */
  isWritten(key) {
    return !this.#unwritten.has(key);
  }

  /** Only for a key that `isHeld`. A lost value is empty, as a damaged file. @param {string} key */
  read(key) {
    return this.#held.get(key);
  }

  /**
   * For each key its value, undefined if it has none, or null if that is lost. Throws if the
   * database cannot be reached.
   *
   * @param {string[]} keys
   * @returns {Promise<(Bytes | null | undefined)[]>}
   */
  async fetch(keys) {
    const known = keys.map((key) => this.#held.get(key) ?? this.#unwritten.get(key)?.data);
    const wanted = new Set(keys.filter((key, at) => !known[at] && this.#keys.has(key)));
    const found = await readValues(this.#database, [...wanted]).catch(async (error) => {
      this.#recover(error);
      if (this.#state === "failing") await this.#nextWrite();
      return readValues(this.#database, [...wanted]);
    });
    return keys.map((key, at) =>
      wanted.has(key) ? (found.get(key) ?? this.#mend(key)) : known[at],
    );
  }

  get failing() {
    return this.#state === "failing";
  }

  /** With no data, the key is erased. @param {string} key @param {Bytes} [data] */
  write(key, data) {
    if (this.#state === "closed" || this.#state === "displaced") return;
    this.#change(key, data);
    this.#copy?.changed(key);
  }

  /** @param {string} key */
  erase(key) {
    this.write(key);
  }

  /**
   * Writes a key of the page's own by itself, and once, so that it never holds up a save.
   *
   * @param {string} key @param {unknown} value
   */
  keepIfRoom(key, value) {
    if (this.#state !== "open") return;
    this.flush();
    try {
      const table = this.#database.table();
      this.#ownership.require(table);
      table.put(value, key);
      this.#database.commit(table);
    } catch {
      // The next save mends the connection.
    }
  }

  /** Gives true once all changes so far are on the disk, or false when a try at them fails. */
  async confirm() {
    if (this.#state === "closed" || this.#state === "displaced") return false;
    return !this.#unwritten.size || this.#nextWrite();
  }

  /** Sends the changes now, and not at the end of the task. */
  flush() {
    if (this.#sent < this.#changes && this.#bytesUnderWay < MOST_BYTES_UNDER_WAY) this.#send();
  }

  /** The page may not run again, so nothing waits for its turn. */
  leave() {
    if (this.#state === "failing") this.#commit().catch(() => {});
    else if (this.#sent < this.#changes) this.#send();
  }

  /** @returns {Promise<boolean>} */
  #nextWrite() {
    this.#retryNow();
    return new Promise((resolve) => this.#confirming.push({ change: this.#changes, resolve }));
  }

  #send() {
    if (this.#state === "open") this.#commit().catch((error) => this.#recover(error));
  }

  /** @param {string} key @param {Bytes} [data] */
  #change(key, data) {
    if (data) this.#keys.add(key);
    else this.#keys.delete(key);
    if (data && isHeld(key)) this.#held.set(key, data);
    else this.#held.delete(key);
    this.#unwritten.set(key, { change: ++this.#changes, data });
    // All that the game asks for in one step goes into one transaction.
    queueMicrotask(() => this.flush());
  }

  /** Takes a lost value from the Android app's copy. @param {string} key */
  #mend(key) {
    const spare = this.#copy?.spare(key);
    if (spare && this.#keys.has(key) && this.isWritten(key)) this.#change(key, spare);
    return spare ?? null;
  }

  async #load() {
    await this.#database.open();
    await this.#database.probe();
    const keys = await this.#ownership.claim(this.#database.table());
    const small = [...keys].filter(isHeld);
    const held = await readValues(this.#database, small);
    const copy = this.#copy;
    const lost = copy?.open(keys, held.get(LEDGER)) ?? [];
    // This throws if the app's copy cannot be read, so that none of it is written over.
    const refilled = new Map(lost.filter(isHeld).map((key) => [key, copy?.read(key)]));
    [this.#keys, this.#held] = [new Set([...keys, ...lost]), held];
    this.#unwritten.clear();
    for (const [key, data] of refilled) this.#change(key, data);
    for (const key of small) if (!held.has(key)) held.set(key, this.#mend(key) ?? new Uint8Array());
  }

  async #awaitOpening() {
    for (;;) {
      await sleep(RETRY_MS);
      try {
        await this.#load();
        return this.#listener.openedLate();
      } catch {
        // Parents have been told that saving fails.
      }
    }
  }

  /** Holds every change not yet known to be written, so none can land without an earlier one. */
  async #commit() {
    const [table, upTo] = [this.#database.table(), (this.#sent = this.#changes)];
    const done = finished(table.transaction);
    done.catch(() => {}); // A request that throws is reported instead.
    let bytes = 0;
    try {
      this.#ownership.require(table);
      for (const [key, { data }] of this.#unwritten) {
        if (data) table.put(data, key);
        else table.delete(key);
        bytes += data?.length ?? 0;
      }
      if (this.#copy) table.put(this.#copy.ledger(), LEDGER);
      this.#database.commit(table);
    } catch (error) {
      table.transaction.abort();
      throw error;
    }
    this.#bytesUnderWay += bytes;
    await done.finally(() => (this.#bytesUnderWay -= bytes));
    for (const [key, { change }] of this.#unwritten)
      if (change <= upTo) this.#unwritten.delete(key);
    this.#answer(true, upTo);
    this.flush();
    this.#copy?.catchUp(this);
  }

  /** @param {boolean} done */
  #answer(done, upTo = Infinity) {
    while (this.#confirming[0]?.change <= upTo) this.#confirming.shift()?.resolve(done);
  }

  /**
   * Connects anew until all is written. The first try is at once: it mends a lost connection.
   *
   * @param {any} error
   */
  async #recover(error) {
    if (this.#state !== "open") return;
    this.#state = "failing";
    for (let tries = 0; ; tries++) {
      console.warn("Saving failed, and is tried again.", error);
      try {
        if (!(await this.#reconnect())) break;
        // Browsers name a full disk in many ways, so any second failure counts as one.
        if (tries || error?.name === "QuotaExceededError") await dropAll();
        await this.#commit();
        this.#state = "open";
        this.#listener.failing(false);
        return this.flush();
      } catch (again) {
        error = again;
      }
      this.#listener.failing(true);
      this.#answer(false);
      await new Promise((retry) => setTimeout((this.#retryNow = () => retry(0)), RETRY_MS));
    }
    this.#state = "displaced";
    this.#answer(false);
    this.#listener.displaced();
  }

  /** False if the store is another tab's now. */
  async #reconnect() {
    await this.#database.open();
    const found = await this.#ownership.check(this.#database.table());
    if (found === "cleared") {
      for (const [key, data] of this.#held)
        this.#unwritten.set(key, { change: this.#changes, data });
      this.#copy?.lost([...this.#keys].filter((key) => this.isWritten(key)));
    }
    return found !== "taken";
  }
}
