// Passes fingers, the mouse and keys on to the game, and keeps the browser's own gestures away.

const KEYS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", " ": "space" };
const GESTURES = ["touchstart", "touchmove", "touchend", "wheel", "gesturestart", "dblclick"];

export class Input {
  #down = new Set();
  #moves = new Map();
  #pointer;

  /** `send(method, ...arguments)` calls the bridge. */
  constructor(canvas, screen, send) {
    this.#pointer = (phase, event) => {
      const { pointerId, pointerType, width, height } = event;
      const contact = pointerType === "touch" ? screen.pixelsOf(Math.max(width, height)) : 0;
      send("pointer", phase, pointerId, ...screen.pixelOf(event), contact, pointerType === "mouse");
    };
    const end = (event, tell) => {
      if (!this.#down.delete(event.pointerId)) return;
      screen.fingers.up(event.pointerId);
      this.flush();
      tell();
    };
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      this.#down.add(event.pointerId);
      screen.fingers.down(event.pointerId, screen.pixelOf(event));
      this.flush();
      this.#pointer("down", event);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!this.#down.has(event.pointerId)) return;
      this.#moves.set(event.pointerId, event);
      screen.fingers.move(event.pointerId, screen.pixelOf(event));
    });
    // At once, not with the next frame: a file picker opens only from within a gesture.
    canvas.addEventListener("pointerup", (event) => end(event, () => this.#pointer("up", event)));
    for (const type of ["pointercancel", "lostpointercapture"]) {
      canvas.addEventListener(type, (event) => end(event, () => send("cancel", event.pointerId)));
    }
    for (const type of ["keydown", "keyup"]) {
      addEventListener(type, ({ key, repeat, ctrlKey, altKey, metaKey }) => {
        if (repeat || ctrlKey || altKey || metaKey || key === "F11") return;
        send("key", KEYS[key] ?? key.toLowerCase(), type === "keydown");
      });
    }
    // Safari zooms and shows its magnifier whatever the styles say.
    for (const type of [...GESTURES, "contextmenu", "selectstart"]) {
      canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
    }
  }

  /** Sends the last move of each finger, since screens report more often than they draw. */
  flush() {
    for (const event of this.#moves.values()) this.#pointer("move", event);
    this.#moves.clear();
  }
}
