// What only saves time, such as rasterised art, in a database apart from the saves.
//
// Nothing here throws or waits for long: what cannot be read counts as missing.

import { finished, result } from "./database.js";

const NAME = `disposable cozypaw ${new URL("./", location).pathname}`;
const TABLE = "things";
const OPEN_MS = 3000; // Safari can leave a request unanswered.

let connection = null; // A promise.
let dropped = false;

async function opened() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
  const late = new Promise((_, reject) => setTimeout(reject, OPEN_MS));
  const database = await Promise.race([result(request), late]);
  database.onversionchange = () => database.close();
  database.onclose = () => (connection = null);
  return database;
}

/** Gives what `work(table)` gives, or `otherwise` if anything fails. */
async function attempt(mode, otherwise, work) {
  if (dropped) return otherwise;
  try {
    const database = await (connection ??= opened());
    const transaction = database.transaction(TABLE, mode, { durability: "relaxed" });
    return await work(transaction.objectStore(TABLE));
  } catch {
    return otherwise;
  }
}

export const get = (key) => attempt("readonly", undefined, (table) => result(table.get(key)));

export const keys = (prefix) =>
  attempt("readonly", [], (table) =>
    result(table.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`))),
  );

/** Puts each pair of key and value, where undefined removes. Gives whether all of it is stored. */
export const change = (pairs) =>
  attempt("readwrite", false, async (table) => {
    for (const [key, value] of pairs) {
      if (value === undefined) table.delete(key);
      else table.put(value, key);
    }
    await finished(table.transaction);
    return true;
  });

export const removeAll = (prefix) =>
  attempt("readwrite", undefined, (table) =>
    result(table.delete(IDBKeyRange.bound(prefix, `${prefix}\uffff`))),
  );

export const put = (key, value) => change([[key, value]]);
export const remove = (key) => change([[key, undefined]]);

/** Makes room for a save. Nothing is kept again until the next start. */
export function dropAll() {
  dropped = true;
  return new Promise((done) => {
    Object.assign(indexedDB.deleteDatabase(NAME), { onsuccess: done, onerror: done });
    setTimeout(done, OPEN_MS);
  }).catch(() => {});
}
