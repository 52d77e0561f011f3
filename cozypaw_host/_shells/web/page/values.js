// @ts-check
// Values as the store holds them, and reading them so that a damaged one costs only itself.

import { result } from "./database.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const AGAIN_MS = 250;

/** @param {number} ms */
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** @param {unknown} value @returns {Bytes} */
export const asJson = (value) => new TextEncoder().encode(JSON.stringify(value));

/** Gives undefined for what is no JSON. @param {Bytes | null | undefined} data @returns {any} */
export function fromJson(data) {
  try {
    return JSON.parse(new TextDecoder().decode(data ?? undefined));
  } catch {
    return undefined;
  }
}

/**
 * The values of those keys that can be read. Throws if the database itself fails.
 *
 * Chromium keeps a large value in a file of its own. If that file is lost, reading the value
 * fails for good, and so would `getAll`.
 *
 * @param {import("./database.js").Database} database
 * @param {string[]} keys
 * @returns {Promise<Map<string, Bytes>>}
 */
export async function readValues(database, keys) {
  const values = new Map();
  if (!keys.length) return values;
  const table = database.table("readonly");
  const first = await Promise.allSettled(keys.map((key) => result(table.get(key))));
  /** @type {string[]} */
  const failed = [];
  first.forEach((read, at) => {
    if (read.status === "rejected") failed.push(keys[at]);
    else if (read.value) values.set(keys[at], read.value);
  });
  // One failure aborts the reads after it, and may itself pass, so each is tried on its own.
  if (failed.length) await sleep(AGAIN_MS);
  for (const key of failed) {
    try {
      const value = await result(database.table("readonly").get(key));
      if (value) values.set(key, value);
    } catch (error) {
      await result(database.table("readonly").count(key));
      console.warn(`The value of ${key} is lost.`, error);
    }
  }
  return values;
}
