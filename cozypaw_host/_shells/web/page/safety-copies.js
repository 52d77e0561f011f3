// @ts-check
// Copies of all the game's keys, which a pack cannot change or erase.
//
// Making one writes only `#copy/N`. The first change to a key after that moves its value to
// `#was/N/KEY`, or notes `#absent/N/KEY`, in the same transaction. So copy N has, for each key, the
// first such record from N on, or else what the key holds now.

import { indexWithAllOff, PACK_INDEX } from "./added-packs.js";
import { isHeld, isSave } from "./keys.js";
import { asJson, fromJson, sleep } from "./values.js";

/**
 * @typedef {import("./values.js").Bytes} Bytes
 * @typedef {object} Copy
 * @property {number} number
 * @property {number} time In milliseconds.
 * @property {"pack" | "day" | "restore"} reason
 * @property {string[]} wheels Those that ran after it.
 * @property {boolean} [loss] Whether something was lost after it.
 * @typedef {{ name: string, number: number, key: string, absent: boolean }} Earlier
 * @typedef {{ keys: string[], write: () => void }[]} Batch
 */

const [COPY, WAS, ABSENT, RESTORING] = ["#copy/", "#was/", "#absent/", "#restoring"];
const DAYS_KEPT = 14;
const WEEK_MS = 7 * 24 * 3600e3;
const MOST_BYTES_UNDER_WAY = 4e6;
const RETRY_MS = 5000;

/** @param {number} time */
const dayOf = (time) => new Date(time).toDateString();

export class SafetyCopies {
  #store;
  /** @type {Copy | undefined} */
  #newest;
  /** @type {string[]} The wheels that the present worker was given. */
  #wheels = [];
  /** @type {Promise<unknown> | undefined} The last of the work that has to wait for a read. */
  #queue;
  /** @type {Batch | undefined} The writes that wait at its end, to be one transaction. */
  #batch;
  #bytesMoved = 0;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** Once the store is open. Finishes bringing a copy back, if the app was closed during that. */
  async open() {
    this.#newest = this.list().at(-1);
    const number = fromJson(this.#store.read(RESTORING));
    if (number) await this.#restore(number);
  }

  /** Oldest first. @returns {Copy[]} */
  list() {
    const copies = this.#store.keys(COPY).map((key) => fromJson(this.#store.read(key)));
    return copies.filter(Boolean).sort((one, other) => one.number - other.number);
  }

  /** Called before a worker gets these wheels. @param {string[]} wheels */
  beforeRunning(wheels) {
    this.#wheels = wheels;
    if (wheels.some((key) => !this.#newest?.wheels.includes(key))) this.#make("pack");
    else this.#makeDaily();
  }

  /**
   * A write of the game's. With no data, the key is erased. What it held goes to `backup`.
   *
   * @param {string} key @param {Bytes} [data] @param {string} [backup]
   */
  write(key, data, backup) {
    if (!this.#queue) this.#makeDaily();
    const keys = backup ? [key, backup] : [key];
    const write = () => {
      const before = backup && this.#store.read(key);
      if (backup && before) this.#change(backup, before);
      this.#change(key, data);
    };
    if (!this.#queue && !keys.some((one) => this.#needsReading(one))) return write();
    if (!this.#batch) {
      /** @type {Batch} */
      const batch = [];
      this.#inTurn(async () => {
        if (this.#batch === batch) this.#batch = undefined;
        await this.#preserveUnheld(batch.flatMap(({ keys }) => keys));
        for (const { write } of batch) write();
      });
      this.#batch = batch;
    }
    this.#batch.push({ keys, write });
  }

  /** Resolves when all writes so far have reached the store. */
  async settled() {
    while (this.#queue) await this.#queue;
  }

  /** As the store's. */
  async confirm() {
    if (this.#queue) await this.settled();
    return this.#store.confirm();
  }

  /** As the store's. @param {string[]} keys */
  async fetch(keys) {
    if (this.#queue) await this.settled();
    return this.#store.fetch(keys);
  }

  /** The keys that a copy has. @param {number} number */
  keysOf(number) {
    const keys = new Set(this.#store.keys());
    for (const { key, absent } of this.#differences(number)) keys[absent ? "delete" : "add"](key);
    return [...keys];
  }

  /** Gives whether it is on the disk. Added packs are off afterwards. */
  async switchPacksOff() {
    await this.settled();
    this.write(PACK_INDEX, indexWithAllOff(this.#store));
    return this.confirm();
  }

  /** Like `switchPacksOff`. What it replaces becomes a copy itself. @param {number} number */
  async bringBack(number) {
    await this.settled();
    this.#wheels = [];
    this.#make("restore");
    this.#store.write(RESTORING, asJson(number));
    return this.#restore(number);
  }

  /** All records of earlier values, the oldest first. @returns {Earlier[]} */
  records() {
    const records = [WAS, ABSENT].flatMap((prefix) =>
      this.#store.keys(prefix).map((name) => {
        const [, number, ...path] = name.split("/");
        return { name, number: Number(number), key: path.join("/"), absent: prefix === ABSENT };
      }),
    );
    return records.sort((one, other) => one.number - other.number);
  }

  /** From now on every copy has these keys as they are now. @param {(key: string) => boolean} goes */
  async forget(goes) {
    await this.settled();
    for (const { name, key } of this.records()) if (goes(key)) this.#store.erase(name);
    return this.#store.confirm();
  }

  async deleteAll() {
    await this.settled();
    for (const key of [COPY, WAS, ABSENT].flatMap((one) => this.#store.keys(one))) {
      this.#store.erase(key);
    }
    this.#newest = undefined;
    return this.#store.confirm();
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const last = Promise.resolve(this.#queue)
      .then(work)
      .finally(() => this.#queue === last && (this.#queue = undefined));
    this.#queue = last;
  }

  #makeDaily() {
    const due = this.#wheels.length && dayOf(this.#newest?.time ?? 0) !== dayOf(Date.now());
    if (!due) return;
    this.#make("day");
    this.#thinOut();
  }

  /** @param {Copy["reason"]} reason */
  #make(reason) {
    const number = (this.#newest?.number ?? 0) + 1;
    this.#describe({ number, time: Date.now(), reason, wheels: this.#wheels });
  }

  /** @param {Copy} copy */
  #describe(copy) {
    this.#newest = copy;
    this.#store.write(COPY + copy.number, asJson(copy));
  }

  /** Only days of play drop a copy, and never the first of a week or the last before a loss. */
  #thinOut() {
    const weeks = new Set();
    const days = this.list().filter(({ reason }) => reason === "day");
    for (const { number, time, loss } of days.slice(0, -DAYS_KEPT)) {
      const week = Math.floor(time / WEEK_MS);
      if (weeks.has(week) && !loss) this.#store.erase(COPY + number);
      weeks.add(week);
    }
    const numbers = this.list().map(({ number }) => number);
    const before = new Map();
    for (const { name, number, key } of this.records()) {
      const from = before.get(key) ?? 0;
      if (!numbers.some((copy) => from < copy && copy <= number)) this.#store.erase(name);
      before.set(key, number);
    }
  }

  /** For each key that has changed since a copy, the record of what it was. @param {number} number */
  #differences(number) {
    const since = this.records().filter((record) => record.number >= number);
    return [...new Map(since.reverse().map((record) => [record.key, record])).values()];
  }

  /** @param {number} number */
  async #restore(number) {
    for (const { name, key, absent } of this.#differences(number)) {
      const [data] = absent ? [] : await this.#store.fetch([name]);
      if (data === null) continue;
      this.write(key, data);
      await this.settled();
      await this.#moved(data);
    }
    this.write(PACK_INDEX, indexWithAllOff(this.#store));
    this.#store.erase(RESTORING);
    return this.confirm();
  }

  /** @param {string} key */
  #lacksRecord(key) {
    const path = `${this.#newest?.number}/${key}`;
    return Boolean(this.#newest) && !this.#store.has(WAS + path) && !this.#store.has(ABSENT + path);
  }

  /** @param {string} key */
  #needsReading(key) {
    return this.#lacksRecord(key) && this.#store.has(key) && !isHeld(key);
  }

  /** @param {string[]} keys */
  async #preserveUnheld(keys) {
    for (const key of keys) {
      if (!this.#needsReading(key)) continue;
      let read;
      while (!(read = await this.#store.fetch([key]).catch(() => {}))) await sleep(RETRY_MS);
      await this.#moved(read[0]);
      this.#preserve(key, read[0] ?? undefined);
    }
  }

  /** Waits for the disk now and then, so that little is in memory. @param {Bytes | null} [data] */
  async #moved(data) {
    if ((this.#bytesMoved += data?.length ?? 0) < MOST_BYTES_UNDER_WAY) return;
    this.#bytesMoved = 0;
    await this.#store.confirm();
  }

  /** @param {string} key @param {Bytes} [value] */
  #preserve(key, value) {
    const name = `${value ? WAS : ABSENT}${this.#newest?.number}/${key}`;
    this.#store.write(name, value ?? new Uint8Array());
  }

  /** @param {string} key @param {Bytes} [data] */
  #change(key, data) {
    const before = this.#store.read(key);
    if (this.#lacksRecord(key)) this.#preserve(key, before);
    const shrinks = isSave(key) && (data?.length ?? 0) < (before?.length ?? 0) / 2;
    const loss = shrinks || (/\.(jpg|png)$/.test(key) && this.#store.has(key));
    if (loss && this.#newest && !this.#newest.loss) this.#describe({ ...this.#newest, loss });
    this.#store.write(key, data);
  }
}
