// Keeps Python's memory as it is when the packs have loaded, so that a start can begin there.
//
// A second Python makes it, and is given the added packs and nothing else of the store.

import * as disposable from "./disposable.js";
import { Python } from "./python.js";

const KEY = "snapshot";
const PACKS = "packs/";
const AFTER_START_MS = 1000;
const LONGEST_WAIT_MS = 5000;
const SMALL = 1e5; // A larger file is a wheel, which is named after its content.

const packsIn = (saves) => new Map([...saves].filter(([key]) => key.startsWith(PACKS)));

// Pyodide sets itself up by what the browser can do, so a newer browser needs a new snapshot too.
function versionFor(saves) {
  const content = (data) => (data.length > SMALL ? data.length : new TextDecoder().decode(data));
  const packs = [...packsIn(saves)].map(([key, data]) => `${key} ${content(data)}`).sort();
  return JSON.stringify([import.meta.url, navigator.userAgent, packs]);
}

const idle = () =>
  new Promise((go) => {
    const whenIdle = () => requestIdleCallback(go, { timeout: LONGEST_WAIT_MS });
    setTimeout(window.requestIdleCallback ? whenIdle : go, AFTER_START_MS);
  });

export class Snapshot {
  #kept = disposable.get(KEY);
  #making = Promise.resolve();

  /** A Blob, if the one that is kept is of this app and of the packs in the Map `saves`. */
  async fitting(saves) {
    const kept = await this.#kept;
    return kept?.version === versionFor(saves) && kept.file instanceof Blob ? kept.file : undefined;
  }

  drop() {
    this.#kept = undefined;
    disposable.remove(KEY);
  }

  /** Makes one in a quiet moment, unless the one that is kept fits what `saves()` then gives. */
  renew(saves) {
    this.#making = this.#making
      .then(idle)
      .then(() => this.#make(saves()))
      .catch((error) => console.warn("No snapshot is kept.", error));
  }

  async #make(saves) {
    if (await this.fitting(saves)) return;
    this.drop();
    const python = new Python();
    const lost = new Promise((_, fail) => (python.lost = (_, text) => fail(new Error(text))));
    try {
      const file = await Promise.race([lost, python.makeSnapshot(packsIn(saves))]);
      // Copied here, since the worker's own Blob would end with it in some browsers.
      await disposable.put(KEY, { version: versionFor(saves), file: new Blob([file]) });
      this.#kept = disposable.get(KEY);
    } finally {
      python.end();
    }
  }
}
