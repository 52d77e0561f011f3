// Runs Python, in the sandbox. python.js puts Pyodide's two scripts before this one.
//
// Each message is a call, [method, ...arguments], and is answered in its turn with ["answer", value,
// requests] or ["died", text]. ["running", pack, requests] and ["log", text] come at any time.

{
  const SITE = "/game";
  const SHELL = "cozypaw_host._shells.web";
  let port;
  let pyodide;
  let answer;
  let requests = [];

  const log = (text) => port.postMessage(["log", text]);

  // Python lends its bytes only for the length of a call, so they are copied at once.
  const plain = (value) => {
    if (!value?.getBuffer) return value;
    const buffer = value.getBuffer();
    const copy = buffer.data.slice();
    buffer.release();
    return copy;
  };

  /** The `Page` of page.py, over a Map of the store's keys. */
  const pageOver = (saves, readable) => {
    const ask = (...request) => void requests.push(request.map(plain));
    const write = (key, data, backup) => {
      data = plain(data);
      if (backup && saves.has(key)) saves.set(backup, saves.get(key));
      if (data) saves.set(key, data);
      else saves.delete(key);
      ask("write", key, data, backup);
    };
    return {
      readable,
      keys: () => JSON.stringify([...saves.keys()]),
      read: (key) => saves.get(key),
      write,
      setAside: (key, reason) => write(key, undefined, `${key}.${reason}-${Date.now()}`),
      ask,
      restart: (note) => ask("restart", note),
      // At the start, what was written before a pack's import outlasts a tab that it brings down.
      running: (pack) => port.postMessage(["running", pack, answer ? [] : requests.splice(0)]),
    };
  };

  const unzipped = async (blob) => {
    const stream = blob.stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  };

  const unpack = (bundle) => {
    let at = bundle.indexOf("\n".charCodeAt(0)) + 1;
    const folders = new Set();
    for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
      const path = `${SITE}/${name}`;
      const folder = path.slice(0, path.lastIndexOf("/"));
      if (!folders.has(folder)) pyodide.FS.mkdirTree(folder);
      folders.add(folder);
      pyodide.FS.writeFile(path, bundle.subarray(at, (at += size)), { canOwn: true });
    }
  };

  const steps = {
    /** `files` are buffers by name, since nothing can be fetched from here. */
    async load(files) {
      const plainFetch = fetch;
      const headers = { "Content-Type": "application/wasm" };
      self.fetch = async (url) => new Response(files[String(url).split("/").pop()], { headers });
      const lockFileContents = new TextDecoder().decode(files["pyodide-lock.json"]);
      const options = { indexURL: "file:///", lockFileContents, stdout: log, stderr: log };
      let bundle;
      [pyodide, bundle] = await Promise.all([
        loadPyodide(options),
        unzipped(new Blob([files["game.bin"]])),
      ]);
      self.fetch = plainFetch;
      unpack(bundle);
      pyodide.runPython(`import gc, sys; gc.disable(); sys.path.insert(0, "${SITE}")`);
    },

    open(saves, readable, seed, language, note) {
      const { Bridge } = pyodide.pyimport(`${SHELL}.bridge`);
      answer = Bridge(pageOver(saves, readable), seed, language, note).answer;
    },
  };

  const serve = async ([method, ...given]) => {
    try {
      let value = answer ? answer(method, ...given) : steps[method](...given);
      if (value instanceof Promise) value = await value; // The page sends nothing meanwhile.
      port.postMessage(["answer", plain(value), requests]);
      value?.destroy?.();
    } catch (error) {
      port.postMessage(["died", `${error?.message ?? error}`]);
    }
    requests = [];
  };

  onmessage = ({ ports }) => {
    [port] = ports;
    port.onmessage = ({ data }) => serve(data);
    // What a pack's stray timer throws does not end the game.
    onerror = (message) => (log(`${message}`), true);
  };
}
