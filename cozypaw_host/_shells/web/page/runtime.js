// @ts-check
// Fetches Pyodide and the game's files, for a worker that can fetch nothing itself.

import build from "./build.js";

/** @typedef {((bytes: number) => void) | false} Counter */

const SCRIPTS = [
  "worker-limits.js",
  "pyodide/pyodide.asm.js",
  "pyodide/pyodide.js",
  "worker-page.js",
  "worker-files.js",
  "worker-snapshot.js",
  "worker.js",
];
const ALWAYS = ["pyodide/pyodide.asm.wasm", "pyodide/pyodide-lock.json"];
const IN_A_SNAPSHOT = ["pyodide/python_stdlib.zip", "game.bin"];

/** The pieces of the worker's script. */
export async function fetchScript() {
  const scripts = await Promise.all(SCRIPTS.map((path) => fetched(path)));
  return [`"use strict"; ${sameNavigator()}\n`, ...scripts.flatMap((script) => [script, "\n"])];
}

/**
 * A statement that makes the worker's navigator describe the device as the page's does.
 *
 * Pyodide avoids a crash on iPadOS 18 if it sees the platform "MacIntel" with touch points. An
 * iPad's page says just that, but its worker says "iPad" and has no touch points.
 */
function sameNavigator() {
  const platform = /^iP/.test(navigator.platform) ? "MacIntel" : navigator.platform;
  const seen = {
    platform: { value: platform },
    maxTouchPoints: { value: navigator.maxTouchPoints },
  };
  return `Object.defineProperties(navigator, ${JSON.stringify(seen)});`;
}

/**
 * Buffers by file name.
 * @param {(share: number) => void} progress Hears shares from 0 to 1.
 * @param {Promise<Blob | undefined>} snapshot
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function fetchFiles(progress, snapshot) {
  let loaded = 0;
  /** @param {number} bytes */
  const count = (bytes) => progress(Math.min(1, (loaded += bytes) / build.bytes));
  /** @param {string} path @param {Promise<Counter>} heard */
  const named = async (path, heard) => [nameOf(path), await fetched(path, heard)];
  // With a snapshot they have been here before, and counting would take longer than fetching.
  const always = ALWAYS.map((path) =>
    named(
      path,
      snapshot.then((kept) => !kept && count),
    ),
  );
  const others = snapshot.then((kept) =>
    Promise.all(kept ? [] : IN_A_SNAPSHOT.map((path) => named(path, Promise.resolve(count)))),
  );
  const files = Object.fromEntries((await Promise.all([Promise.all(always), others])).flat());
  progress(1);
  return files;
}

/** @param {string} path */
const nameOf = (path) => path.split("/").pop();

/**
 * @param {string} path
 * @param {Promise<Counter>} [counter]
 */
async function fetched(path, counter) {
  try {
    const response = await fetch(new URL(path, import.meta.url));
    if (!response.ok) throw new Error(`${response.status}`);
    const heard = await counter;
    const copy = heard && response.clone().body;
    if (heard && copy) count(copy.getReader(), heard).catch(() => {});
    return await response.arrayBuffer();
  } catch (error) {
    throw new Error(`${nameOf(path)} did not load (${/** @type {Error} */ (error).message})`);
  }
}

/**
 * @param {ReadableStreamDefaultReader<Uint8Array>} reader
 * @param {(bytes: number) => void} heard
 */
async function count(reader, heard) {
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    heard(part.value.length);
  }
}
