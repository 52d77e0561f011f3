// The saves: all of them in memory, and every change written to IndexedDB at once.
//
// A write reads nothing, and is committed in the task that asked for it. Each answer that it waited
// for would queue behind frames and rasterising, and a closed page would abort it meanwhile.

import { Database, finished, result, SAVES } from "./database.js";
import { dropAll } from "./disposable.js";

// The newest tab owns the store. It names itself, and leaves a mark for the tab before it.
const OWNER = "#owner";
const DISPLACED = "#displaced/";
const MARKS_KEPT = 50;
const FIRST_TRIES_MS = [0, 250, 1000, 2000];
const RETRY_MS = 5000;
const MOST_BYTES_UNDER_WAY = 2e6; // Each write repeats those before it, such as a whole import.

const isSaved = (key) => !key.startsWith("#");
const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

export class Store {
  #token = `${Date.now()}-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  #channel = new BroadcastChannel(SAVES);
  #database = new Database(SAVES);
  #files = new Map();
  #unwritten = new Map(); // For each key, the number of its last change.
  #changes = 0;
  #ownerBefore;
  #state = "closed"; // Then "open", "failing" or "displaced".
  #bytesUnderWay = 0;
  #sent = 0; // The number of the last change that a transaction was given.
  #confirming = []; // For each asker, the number of the last change before it, and its `resolve`.
  #retryNow;
  #listener;
  #copy;

  /**
   * The listener hears `displaced()` when another tab takes over, `failing(boolean)`, and
   * `openedLate()` when the store opens after `claim` gave up. `copy` is an AppCopy, if any.
   */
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
        return true;
      } catch (error) {
        console.warn("The saves cannot be read.", error);
      }
    }
    this.#awaitOpening();
    return false;
  }

  keys() {
    return [...this.#files.keys()].filter(isSaved);
  }

  read(key) {
    return this.#files.get(key);
  }

  /** A Map of all keys. */
  copy() {
    return new Map(this.keys().map((key) => [key, this.read(key)]));
  }

  get failing() {
    return this.#state === "failing";
  }

  /** With no data, the key is erased. What it held before goes to `backup`, if that is given. */
  write(key, data, backup) {
    if (backup && this.#files.has(key)) this.#change(backup, this.#files.get(key));
    this.#change(key, data);
  }

  erase(key) {
    this.#change(key);
  }

  /** Writes a key of the page's own by itself, and once, so that it never holds up a save. */
  keepIfRoom(key, value) {
    if (this.#state !== "open") return;
    this.flush();
    this.#files.delete(key);
    try {
      const table = this.#database.table();
      this.#requireOwnership(table);
      table.put(value, key);
      this.#database.commit(table);
    } catch {
      // The next save mends the connection.
    }
  }

  /** Gives true once all changes so far are on the disk, or false when a try at them fails. */
  async confirm() {
    if (this.#state === "closed" || this.#state === "displaced") return false;
    if (!this.#unwritten.size) return true;
    this.#retryNow?.();
    return new Promise((resolve) => this.#confirming.push([this.#changes, resolve]));
  }

  /** Sends the changes now, and not at the end of the task. */
  flush() {
    if (this.#sent < this.#changes && this.#bytesUnderWay < MOST_BYTES_UNDER_WAY) this.#send();
  }

  /** The page may not run again, so nothing waits for its turn. */
  leave() {
    if (this.#state === "failing") this.#commit().catch(() => {});
    else if (this.#sent < this.#changes) this.#send();
    this.#copy?.flush();
  }

  #send() {
    if (this.#state === "open") this.#commit().catch((error) => this.#recover(error));
  }

  #change(key, data) {
    if (this.#state === "closed" || this.#state === "displaced") return;
    if (data) this.#files.set(key, data);
    else this.#files.delete(key);
    this.#unwritten.set(key, ++this.#changes);
    // All that the game asks for in one step goes into one transaction.
    queueMicrotask(() => this.flush());
    if (isSaved(key)) this.#copy?.changed(key, data);
  }

  async #load() {
    await this.#database.open();
    await this.#database.probe();
    const table = this.#database.table();
    const claimed = finished(table.transaction).then(() => true, () => false);
    const [keys, values] = await Promise.all([result(table.getAllKeys()), result(table.getAll())]);
    const files = new Map(keys.map((key, index) => [key, values[index]]));
    // An earlier try may have got as far as naming this tab.
    if (files.get(OWNER) !== this.#token) this.#ownerBefore = files.get(OWNER);
    const marks = new Map([[OWNER, this.#token]]);
    if (this.#ownerBefore) marks.set(DISPLACED + this.#ownerBefore, true);
    const old = keys.filter((key) => key.startsWith(DISPLACED)).slice(0, -MARKS_KEPT);
    for (const [key, value] of marks) files.set(key, value);
    for (const key of old) files.delete(key);
    try {
      for (const [key, value] of marks) table.put(value, key);
      for (const key of old) table.delete(key);
    } catch {
      // The transaction has failed, which `claimed` tells.
    }
    // On a full disk the hospital still opens, and the marks go with the first write that fits.
    const unwritten = (await claimed) ? [] : [...marks.keys()];
    if (this.#copy && !keys.some(isSaved)) {
      for (const [key, data] of this.#copy.readAll()) {
        files.set(key, data);
        unwritten.push(key);
      }
    }
    this.#files = files;
    for (const key of unwritten) this.#unwritten.set(key, ++this.#changes);
    this.#copy?.catchUp(this);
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
    try {
      this.#requireOwnership(table);
      for (const key of this.#unwritten.keys()) {
        if (this.#files.has(key)) table.put(this.#files.get(key), key);
        else table.delete(key);
      }
      this.#database.commit(table);
    } catch (error) {
      table.transaction.abort();
      throw error;
    }
    let bytes = 0;
    for (const key of this.#unwritten.keys()) bytes += this.#files.get(key)?.length ?? 0;
    this.#bytesUnderWay += bytes;
    await done.finally(() => (this.#bytesUnderWay -= bytes));
    for (const [key, change] of this.#unwritten) if (change <= upTo) this.#unwritten.delete(key);
    this.#answer(true, upTo);
    this.flush();
  }

  /** If a newer tab has left this mark, adding it fails, and the whole transaction with it. */
  #requireOwnership(table) {
    table.add(true, DISPLACED + this.#token);
    table.delete(DISPLACED + this.#token);
  }

  #answer(done, upTo = Infinity) {
    while (this.#confirming[0]?.[0] <= upTo) this.#confirming.shift()[1](done);
  }

  /** Connects anew until all is written. The first try is at once: it mends a lost connection. */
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
      await new Promise((retry) => setTimeout((this.#retryNow = retry), RETRY_MS));
    }
    this.#state = "displaced";
    this.#answer(false);
    this.#listener.displaced();
  }

  /** False if the store is another tab's now. */
  async #reconnect() {
    await this.#database.open();
    const owner = await result(this.#database.table().get(OWNER));
    // No owner means that the browser's data was cleared during play.
    if (!owner) for (const key of this.#files.keys()) this.#unwritten.set(key, this.#changes);
    return [undefined, this.#token, this.#ownerBefore].includes(owner);
  }
}
