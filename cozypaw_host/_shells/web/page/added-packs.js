// @ts-check
// The list of added packs, as the page reads it for itself. See _core/added/index.py.
//
// A worker can run no added code but that of the wheels which the page hands it at its start.

import { asJson, fromJson } from "./values.js";

/**
 * @typedef {import("./store.js").Store} Store
 * @typedef {{ digest?: unknown, on?: unknown, before?: Entry } | null} Entry
 */

export const PACK_INDEX = "packs/index.json";

/** @param {Store} store @returns {Entry[]} */
function entriesIn(store) {
  const packs = fromJson(store.read(PACK_INDEX))?.packs;
  return Array.isArray(packs) ? packs : [];
}

/** The keys of the wheels that are on, and of those that they fall back to. @param {Store} store */
export function wheelsOn(store) {
  const keys = [];
  for (const listed of entriesIn(store)) {
    /** @type {Entry | undefined} */
    let entry = listed?.on ? listed : null;
    for (; entry; entry = entry.before) {
      if (typeof entry.digest === "string") keys.push(`packs/${entry.digest}.whl`);
    }
  }
  return [...new Set(keys)].filter((key) => store.has(key));
}

/** The list with every added pack off, or nothing if there is none. @param {Store} store */
export function indexWithAllOff(store) {
  const packs = entriesIn(store).map((entry) => ({ ...entry, on: false }));
  return packs.length ? asJson({ packs }) : undefined;
}
