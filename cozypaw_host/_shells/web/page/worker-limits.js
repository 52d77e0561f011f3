// @ts-check
// Runs first in the worker, and takes away the storage that the sandbox leaves to it.
//
// WebKit gives a sandboxed worker caches that outlast the page, and a worker that it started would
// have them too. Without a new global scope, a deleted property cannot be got back.

{
  /** Erases what a pack stored before these limits held. Other browsers refuse the caches. */
  const emptyCaches = async (storage = caches) => {
    for (const name of await storage.keys()) await storage.delete(name);
  };
  emptyCaches().catch(() => {});

  const REMOVED = ["caches", "indexedDB", "storage", "serviceWorker", "Worker", "SharedWorker"];
  for (const global of [self, navigator]) {
    for (let owner = global; owner; owner = Object.getPrototypeOf(owner)) {
      for (const name of REMOVED) Reflect.deleteProperty(owner, name);
    }
  }
}
