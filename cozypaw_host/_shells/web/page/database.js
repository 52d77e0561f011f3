// The connection to IndexedDB.

// Two copies of the app on one host are two hospitals.
export const SAVES = `cozypaw ${new URL("./", location).pathname}`;
const TABLE = "files";
const PROBE = "#probe";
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
  #commitsEarly = false;

  constructor(name) {
    this.#name = name;
  }

  /** Opens a connection in place of the one before. */
  async open() {
    this.close();
    this.#connection = await this.#openIn(window).catch(() => {
      // Once WebKit's network process has ended, only a new document can connect again.
      this.#frame = document.head.appendChild(document.createElement("iframe"));
      return this.#openIn(this.#frame.contentWindow);
    });
  }

  close() {
    this.#connection?.close();
    this.#frame?.remove();
    this.#connection = this.#frame = null;
  }

  /** The one table, in a new transaction. Throws if the connection is lost. */
  table(mode = "readwrite") {
    // Without "strict", a killed browser may lose a write that it has reported as done.
    const transaction = this.#connection.transaction(TABLE, mode, { durability: "strict" });
    return transaction.objectStore(TABLE);
  }

  /** Commits without waiting for the requests' answers, where a failed one still aborts it all. */
  commit(table) {
    if (this.#commitsEarly) table.transaction.commit();
  }

  /** Finds out whether it does. In Firefox, `commit()` keeps the rest of such a transaction. */
  async probe() {
    const table = this.table();
    for (const _ of [1, 2]) table.add(true, PROBE);
    table.delete(PROBE);
    table.transaction.commit();
    const aborted = await finished(table.transaction).then(() => false, () => true);
    const { error } = table.transaction; // WebKit names none.
    this.#commitsEarly = aborted && (!error || error.name === "ConstraintError");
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
