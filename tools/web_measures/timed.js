
// Added to the worker's script: notes each call as [method, ms] in `timed`.
// A tick is kept busy for `busyMs` more, and each call is drawn out to `slowed` times its length.

Object.assign(self, { timed: [], busyMs: 0, slowed: 1 });

function timedCall(method, call) {
  const start = performance.now();
  const value = call();
  const end = start + (performance.now() - start) * slowed + (method === "tick" ? busyMs : 0);
  while (performance.now() < end);
  timed.push([method, performance.now() - start]);
  return value;
}

addEventListener("message", ({ ports: [port] }) => {
  const serve = port.onmessage;
  port.onmessage = (event) => timedCall(event.data[0], () => serve(event));
});
