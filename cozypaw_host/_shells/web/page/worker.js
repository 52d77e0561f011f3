// Runs Python, in the sandbox. python.js puts Pyodide's two scripts before this one.
//
// Each message is a call, [method, ...arguments], and is answered in its turn with ["answer", value,
// requests] or ["died", text]. ["running", pack, requests] and ["log", text] come at any time.

{
  const SITE = "/game";
  // What a snapshot keeps of the files. Python unpacks added packs under /packs.
  const KEPT = [SITE, "/packs", "/lib"];
  const SHELL = "cozypaw_host._shells.web";
  let port;
  let pyodide;
  let resumes; // Whether it started from a snapshot.
  let answer;
  const link = new PageLink();

  const log = (text) => port.postMessage(["log", text]);
  // At the start, what was written before a pack's import outlasts a tab that it brings down.
  const running = (pack) => port.postMessage(["running", pack, answer ? [] : link.takeRequests()]);

  const unzipped = async (buffer) => {
    const stream = new Response(buffer).body.pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  };

  /** Pairs of name and bytes, out of a line of names and sizes and then the files. */
  function* filesIn(bundle) {
    let at = bundle.indexOf("\n".charCodeAt(0)) + 1;
    for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
      yield [name, bundle.subarray(at, (at += size))];
    }
  }

  const unpack = (bundle, root) => {
    const folders = new Set();
    for (const [name, data] of filesIn(bundle)) {
      const path = `${root}/${name}`;
      const folder = path.slice(0, path.lastIndexOf("/"));
      if (folder && !folders.has(folder)) pyodide.FS.mkdirTree(folder);
      folders.add(folder);
      pyodide.FS.writeFile(path, data, { canOwn: true });
    }
  };

  const bundled = (roots) => {
    const { FS } = pyodide;
    const under = (path) => {
      if (!FS.isDir(FS.stat(path).mode)) return [[path.slice(1), FS.readFile(path)]];
      const names = FS.readdir(path).filter((name) => name !== "." && name !== "..");
      return names.flatMap((name) => under(`${path}/${name}`));
    };
    const files = roots.filter((root) => FS.analyzePath(root).exists).flatMap(under);
    const index = JSON.stringify(files.map(([name, data]) => [name, data.length]));
    return new Blob([index, "\n", ...files.map(([, data]) => data)]).arrayBuffer();
  };

  // FNV-1a over whole words. It is against damage, and takes a tenth of the time of a real hash.
  const checksum = (words) => {
    let sum = 0x811c9dc5;
    for (let at = 1; at < words.length; at++) sum = Math.imul(sum ^ words[at], 0x01000193);
    return sum;
  };

  // A snapshot's file is its checksum, the memory's length, the memory, and a bundle of the files.
  const sealed = (memory, files) => {
    const words = new Int32Array(2 + Math.ceil((memory.length + files.length) / 4));
    new Uint8Array(words.buffer).set(memory, 8);
    new Uint8Array(words.buffer).set(files, 8 + memory.length);
    words[1] = memory.length;
    words[0] = checksum(words);
    return words;
  };

  const unsealed = async (file) => {
    const words = new Int32Array(await file.arrayBuffer());
    if (words[0] !== checksum(words)) throw new Error("The snapshot is damaged.");
    const bytes = new Uint8Array(words.buffer, 8);
    return { memory: bytes.subarray(0, words[1]), files: bytes.slice(words[1]) };
  };

  const steps = {
    /** `files` are buffers by name, since nothing can be fetched from here. */
    async load(files, snapshotFile, forSnapshot) {
      const [plainFetch, { instantiateStreaming }] = [fetch, WebAssembly];
      const headers = { "Content-Type": "application/wasm" };
      self.fetch = async (url) => new Response(files[String(url).split("/").pop()], { headers });
      // Pyodide would begin to compile only once it has the snapshot.
      const compiled = WebAssembly.compileStreaming(fetch("pyodide.asm.wasm"));
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const module = await compiled;
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      };
      const snapshot = snapshotFile && unsealed(snapshotFile);
      const loading = loadPyodide({
        indexURL: "file:///",
        lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
        stdout: log,
        stderr: log,
        _makeSnapshot: forSnapshot,
        _loadSnapshot: snapshot?.then(({ memory }) => memory),
        _snapshotDeserializer: () => ({}),
      });
      const unbundled = snapshot?.then((kept) => kept.files) ?? unzipped(files["game.bin"]);
      let bundle;
      [pyodide, bundle] = await Promise.all([loading, unbundled, compiled]);
      [self.fetch, WebAssembly.instantiateStreaming] = [plainFetch, instantiateStreaming];
      resumes = Boolean(snapshot);
      unpack(bundle, resumes ? "" : SITE);
      if (!resumes) pyodide.runPython(`import gc, sys; gc.disable(); sys.path.insert(0, "${SITE}")`);
    },

    open(saves, readable, ...settings) {
      const [module, name] = resumes ? ["snapshot", "resume"] : ["bridge", "Bridge"];
      const start = pyodide.pyimport(`${SHELL}.${module}`)[name];
      answer = start(link.over(saves, readable, running), ...settings).answer;
    },

    async makeSnapshot(packs) {
      const page = link.over(packs, true, running);
      pyodide.pyimport(`${SHELL}.snapshot`).prepare(page);
      link.takeRequests();
      // Pyodide holds on to the last method that was called, and never uses it again.
      const serializer = (held) => {
        if (held === page || Object.values(page).includes(held)) return 0;
        throw new Error("A pack holds an object of the browser's.");
      };
      const memory = pyodide.makeMemorySnapshot({ serializer });
      return sealed(memory, new Uint8Array(await bundled(KEPT)));
    },
  };

  const serve = async ([method, ...given]) => {
    try {
      if (method === "loaded") link.lent = given.pop();
      let value = answer ? answer(method, ...given) : steps[method](...given);
      if (value instanceof Promise) value = await value; // The page sends nothing meanwhile.
      port.postMessage(["answer", PageLink.plain(value), link.endCall()]);
      value?.destroy?.();
    } catch (error) {
      port.postMessage(["died", `${error?.message ?? error}`]);
    }
  };

  onmessage = ({ ports }) => {
    [port] = ports;
    port.onmessage = ({ data }) => serve(data);
    // What a pack's stray timer throws does not end the game.
    onerror = (message) => (log(`${message}`), true);
  };
}
