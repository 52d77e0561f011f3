// Keeps Python's memory as it is when the packs have loaded, so that a start can begin there.
//
// A second Python makes it, and is given the added packs and nothing else of the store.

import * as disposable from "./disposable.js";
import { packsForWorker } from "./hand-over.js";
import { Python } from "./python.js";

const KEY = "snapshot";
// Pyodide sets itself up by what the browser can do, so a newer browser needs a new snapshot too.
const APP = `${import.meta.url} ${navigator.userAgent}`;
const PACKS = "packs/";
const AFTER_START_MS = 1000;
const LONGEST_WAIT_MS = 5000;

// A wheel is named after its content.
function versionFor(store) {
  const described = (key) => `${key} ${new TextDecoder().decode(store.read(key))}`;
  return JSON.stringify(store.keys(PACKS).map(described).sort());
}

const idle = () =>
  new Promise((go) => {
    const whenIdle = () => requestIdleCallback(go, { timeout: LONGEST_WAIT_MS });
    setTimeout(window.requestIdleCallback ? whenIdle : go, AFTER_START_MS);
  });

let making = Promise.resolve();

/** The snapshot of this app, if one is kept. Its `file` is a Blob. */
export async function keptSnapshot() {
  const kept = await disposable.get(KEY);
  return kept?.app === APP && kept.file instanceof Blob ? kept : undefined;
}

/** Whether it is of the packs in the store. */
export const fits = (kept, store) => kept?.version === versionFor(store);

export const dropSnapshot = () => disposable.remove(KEY);

/** Makes one in a quiet moment, unless the one that is kept fits the store by then. */
export function renewSnapshot(store) {
  making = making
    .then(idle)
    .then(() => make(store))
    .catch((error) => console.warn("No snapshot is kept.", error));
}

async function make(store) {
  if (fits(await keptSnapshot(), store)) return;
  // A store that takes nothing would have the work done in vain at every start.
  if (!(await dropSnapshot())) return;
  const [version, packs] = [versionFor(store), await packsForWorker(store)];
  const python = new Python();
  const lost = python.lost.then(({ text }) => Promise.reject(new Error(text)));
  try {
    const file = new Blob([await Promise.race([lost, python.makeSnapshot(packs)])]);
    await disposable.put(KEY, { app: APP, version, file });
  } finally {
    python.end();
  }
}
