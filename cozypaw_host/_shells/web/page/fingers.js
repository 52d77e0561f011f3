// Where the fingers are now, which the game learns only a tick later.

export class Fingers {
  #known = new Map(); // By id.
  #asked = 0; // Ticks are counted, to tell which touch of an id the game has heard of.
  #answered = 0;
  moved = false;

  asked() {
    this.#asked += 1;
  }

  answered() {
    this.#answered += 1;
    for (const [id, { until }] of this.#known) if (until < this.#answered) this.#known.delete(id);
  }

  down(id, pixel) {
    this.#known.set(id, { pixel, since: this.#asked, until: Infinity });
  }

  move(id, pixel) {
    if (this.#known.has(id)) this.#known.get(id).pixel = pixel;
    this.moved = true;
  }

  /** What it held stays at its last place until the game has let that go. */
  up(id) {
    if (this.#known.has(id)) this.#known.get(id).until = this.#asked;
  }

  /** In whole pixels, how far a track's finger has gone since the game saw it. See Follow in timeline.py. */
  shift({ finger, x, y, sideways }, [width, height]) {
    const known = this.#known.get(finger);
    if (!known || known.since >= this.#answered) return [0, 0];
    const way = (from, to, most) => Math.round(Math.min(Math.max(to, 0), most) - from);
    return [way(x, known.pixel[0], width), sideways ? 0 : way(y, known.pixel[1], height)];
  }
}
