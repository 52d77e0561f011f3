// Runs before the page's own scripts: reports to engines.py, and runs the scripts that it sends.

window.remote = { page: `${Date.now()}-${Math.random()}`, errors: [], written: new Set() };

for (const level of ["error", "warn"]) {
  const plain = console[level];
  console[level] = (...said) => {
    // Python's log arrives as warnings.
    if (level === "error" || `${said[0]}`.startsWith("cozypaw:")) remote.errors.push(said.join(" "));
    plain(...said);
  };
}
addEventListener("error", (event) => remote.errors.push(event.message));
addEventListener("unhandledrejection", (event) => remote.errors.push(`${event.reason}`));
addEventListener("securitypolicyviolation", (event) => remote.errors.push(event.blockedURI));

for (const type of ["pointerdown", "pointermove", "pointerup"]) {
  const note = ({ clientX, clientY, buttons }) => (remote.mouse = [clientX, clientY, buttons]);
  addEventListener(type, note, true);
}

{
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    remote.written.add(text);
    fillText.call(this, text, ...place);
  };

  // The page's policy forbids eval, so an order is a script from its own origin.
  const plainFetch = fetch.bind(window);
  const pause = () => new Promise((go) => setTimeout(go, 100));
  const answers = new Map();
  remote.obey = async (order, find, argument) => {
    if (answers.has(order)) return;
    answers.set(order, true);
    let answer;
    try {
      const found = find();
      answer = { value: await (typeof found === "function" ? found(argument) : found) };
    } catch (error) {
      answer = { error: `${error}` };
    }
    const post = { method: "POST", body: JSON.stringify({ order, ...answer }) };
    while (!(await plainFetch("/remote/answer", post).catch(() => false))) await pause();
  };
  const listen = (turn) => {
    const script = document.createElement("script");
    const after = [...answers.keys()].at(-1) ?? 0;
    script.src = `/remote/order?after=${after}&page=${remote.page}&turn=${turn}`;
    script.onload = () => (script.remove(), listen(turn + 1));
    script.onerror = () => pause().then(script.onload);
    document.head.append(script);
  };
  addEventListener("load", () => listen(0));
}
