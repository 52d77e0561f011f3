// The drags that Python has not finished with. A page that is closed cannot wait for its answer,
// so each lies in the store from its release until then, and the next start plays it again.

const KEY = "#drags";

export class Drags {
  #store;
  #view = "";
  #size = null; // The last call of "resize".
  #held = new Map(); // By finger: its calls of "pointer", by phase.
  #open = new Set(); // Those, and the ones that were let go but have no answer yet.
  #written = false; // Whether the store holds some.

  constructor(store) {
    this.#store = store;
  }

  /** The game names what it shows; a drag can be played again only in the room where it began. */
  set view(view) {
    this.#view = view;
    this.#forget();
  }

  /** Notes a call on its way to Python. */
  sent(call) {
    const [method, phase, finger] = call;
    if (method === "resize") {
      this.#size = call;
      this.#forget();
    } else if (method === "pointer") {
      if (phase === "down") this.#held.set(finger, {});
      const drag = this.#held.get(finger) ?? {};
      drag[phase] = call;
      if (phase === "down" && this.#view) this.#open.add(drag);
      if (phase === "up") this.#end([finger], call);
    } else if (method === "tick" || method === "advance") {
      for (const [, ...move] of JSON.parse(call[2] ?? "[]")) this.sent(["pointer", "move", ...move]);
    } else if (method === "cancel") {
      this.#end([call[1]], call);
    } else if (method === "suspend" || method === "interrupt") {
      this.#end([...this.#held.keys()], call);
    }
  }

  /** Called before the answer's writes, so that they and this are one transaction. */
  answered(call) {
    const over = [...this.#open].filter(({ end }) => end && end === call);
    for (const drag of over) this.#open.delete(drag);
    if (over.length) this.#write();
  }

  /** The calls that the last page left, once. */
  takeLeft() {
    const data = this.#store.read(KEY);
    if (!data) return [];
    this.#store.erase(KEY);
    return JSON.parse(new TextDecoder().decode(data));
  }

  #end(fingers, call) {
    for (const finger of fingers) {
      if (this.#held.has(finger)) this.#held.get(finger).end = call;
      this.#held.delete(finger);
    }
    if (fingers.length) this.#write();
  }

  #forget() {
    this.#open.clear();
    this.#write();
  }

  #write() {
    const drags = [...this.#open].filter(({ move, end }) => move && end);
    const calls = [this.#size, ...drags.flatMap(({ down, move, end }) => [down, move, end])];
    if (drags.length) this.#store.write(KEY, new TextEncoder().encode(JSON.stringify(calls)));
    else if (this.#written) this.#store.erase(KEY);
    this.#written = drags.length > 0;
  }
}
