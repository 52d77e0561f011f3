// Starts a worker that can reach nothing but its port to this page.
//
// It is made from a blob, and so inherits the policy and the origin of the frame that makes it.
// That policy allows no address at all, and a sandboxed frame's origin has none of the app's storage.

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
// The page's policy holds in the frame too, and index.html allows this script by its hash. The
// frame, which in the Android app can see the app's bridge, hears nothing from the worker.
const SCRIPT =
  "onmessage = ({ data, ports: [line, failed] }) => { onmessage = null; " +
  "self.worker = new Worker(URL.createObjectURL(new Blob(data, { type: 'text/javascript' }))); " +
  "worker.onerror = ({ message }) => failed.postMessage(message); worker.postMessage(0, [line]); }";

export class Sandbox {
  #frame = document.createElement("iframe");
  #loaded = new Promise((resolve) => (this.#frame.onload = resolve));
  #line = new MessageChannel();
  #failure = new MessageChannel();

  /** `heard(data)` gets the worker's messages, and `failed(text)` an error that it left uncaught. */
  constructor(heard, failed) {
    this.#line.port1.onmessage = ({ data }) => heard(data);
    this.#failure.port1.onmessage = ({ data }) => failed(String(data));
    this.#frame.sandbox = "allow-scripts";
    this.#frame.srcdoc =
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}">` +
      `<script>${SCRIPT}</script>`;
    document.head.append(this.#frame);
  }

  /** Runs these pieces of JavaScript as one script, whose first message brings its port. */
  async run(pieces) {
    await this.#loaded;
    this.#frame.contentWindow?.postMessage(pieces, "*", [this.#line.port2, this.#failure.port2]);
  }

  send(message, transfer) {
    this.#line.port1.postMessage(message, transfer);
  }

  /** The worker ends with its frame, even in an endless loop. */
  end() {
    for (const { port1 } of [this.#line, this.#failure]) port1.onmessage = null;
    this.#line.port1.close();
    this.#frame.remove();
  }
}
