// The connection to IndexedDB.

const TABLE = "files";
const OPEN_MS = 10000;

export const finished = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("The write was aborted."));
  });

export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Database {
  #name;
  #connection = null;
  #frame = null;

  constructor(name) {
    this.#name = name;
  }

  /** Opens a connection in place of the one before. */
  async open() {
    this.#connection?.close();
    this.#frame?.remove();
    this.#connection = this.#frame = null;
    this.#connection = await this.#openIn(window).catch(() => {
      // Once WebKit's network process has ended, only a new document can connect again.
      this.#frame = document.head.appendChild(document.createElement("iframe"));
      return this.#openIn(this.#frame.contentWindow);
    });
  }

  /** The one table, in a new transaction. Throws if the connection is lost. */
  table() {
    // Without "strict", a killed browser may lose a write that it has reported as done.
    const transaction = this.#connection.transaction(TABLE, "readwrite", { durability: "strict" });
    return transaction.objectStore(TABLE);
  }

  #openIn(view) {
    return new Promise((resolve, reject) => {
      const request = view.indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
      result(request).then(resolve, reject);
      // Safari can leave a request unanswered.
      setTimeout(() => reject(new Error("IndexedDB does not answer.")), OPEN_MS);
    });
  }
}
