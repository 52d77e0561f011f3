// @ts-check
// What a worker gets of the store at its start. It asks for any other value by its key.

import { PACK_INDEX, wheelsOn } from "./added-packs.js";
import { BULKY, isHeld } from "./keys.js";

/**
 * @typedef {import("./store.js").Store} Store
 * @typedef {import("./values.js").Bytes} Bytes
 */

const SAVE = /^(hospital-\d)(\.previous)?$/;

/**
 * Those of the keys that have a value, with it.
 *
 * @param {string[]} keys @param {(Bytes | null | undefined)[]} values
 * @returns {Map<string, Bytes>}
 */
export const found = (keys, values) =>
  new Map(keys.flatMap((key, at) => (values[at] ? [[key, values[at]]] : [])));

/** All keys, the small values, the dolls in play and the packs that are on. @param {Store} store */
export function savesForWorker(store) {
  const keys = store.keys();
  return handedOver(store, keys, [...keys.filter(isHeld), ...picturesInPlay(store, keys)]);
}

/** The packs that are on, and nothing of a child's. @param {Store} store */
export const packsForWorker = (store) => handedOver(store, store.keys("packs/"), [PACK_INDEX]);

/** @param {Store} store @param {string[]} keys */
function picturesInPlay(store, keys) {
  const named = keys.flatMap((key) => {
    const hospital = SAVE.exec(key)?.[1];
    const names = hospital && new TextDecoder().decode(store.read(key)).match(/\b[0-9a-f]{16}\b/g);
    return names ? names.map((name) => `${hospital}/pictures/${name}.png`) : [];
  });
  return [...new Set(named)].filter((key) => store.has(key));
}

/** @param {Store} store @param {string[]} keys @param {string[]} atHand */
async function handedOver(store, keys, atHand) {
  const read = async (/** @type {string[]} */ some) => found(some, await store.fetch(some));
  const [held, wheels] = await Promise.all([read(atHand), read(wheelsOn(store))]);
  return { keys: new Set(keys), held, wheels, bulky: BULKY };
}
