"""The test player on the store of a real browser, as a device for family_machine.py.

The game runs here. Each read and write takes the way that it takes in the web app: `PageStore`, the
worker's `PageLink`, the page's `Requests`, the safety copies and IndexedDB.
"""

import base64
import types

from cozypaw_host._core.inputs import Confirmed, Loaded
from cozypaw_host._core.requests import Confirm, Erase, Load, Restart, SetAside, Write, previous_of
from cozypaw_host._shells.headless.shell import Headless
from cozypaw_host._shells.web.page import PageStore
from cozypaw_host.testing import Player

_AS_THE_SHELL = """async (script) => {
  const [{ Requests }, { savesForWorker }, { wheelsOn }, { fromBase64, toBase64 }] =
    await Promise.all(["requests", "hand-over", "added-packs", "base64"].map(load));
  const PageLink = new Function(`${await (await fetch(script)).text()}; return PageLink`)();
  const link = new PageLink();
  let answered;
  const loop = { send: (_, __, value) => answered(value) };
  const requests = new Requests(store, copies, null, loop, { writing() {} });
  window.newWorker = async () => {
    await copies.confirm();
    copies.beforeRunning(wheelsOn(store));
    window.page = link.over(await savesForWorker(store), true, () => {});
  };
  window.readKey = (key) => page.read(key) && toBase64(page.read(key));
  window.writeKey = (key, text, backup) =>
    page.write(key, text === null ? undefined : fromBase64(text), backup ?? undefined);
  window.endCall = () => requests.serve(link.endCall());
  window.askAndWait = async (request) => {
    page.ask(...request);
    const answer = await new Promise((heard) => ((answered = heard), endCall()));
    if (request[0] !== "load") return answer;
    link.lent = answer;
  };
  // What differs from the last time, by a connection of its own. Erased keys have null.
  let known = new Map();
  window.storedNews = async () => {
    await copies.confirm();
    const { Database, SAVES, result } = await load("database");
    const database = new Database(SAVES);
    await database.open();
    const table = database.table("readonly");
    const [keys, values] = await Promise.all([table.getAllKeys(), table.getAll()].map(result));
    database.close();
    const pairs = keys.map((key, at) => [key, values[at]]).filter(([key]) => key[0] !== "#");
    const [before, now] = [known, new Map(pairs.map(([key, data]) => [key, toBase64(data)]))];
    known = now;
    const all = [...new Set([...before.keys(), ...now.keys()])];
    const news = all.filter((key) => before.get(key) !== now.get(key));
    return news.map((key) => [key, now.get(key) ?? null]);
  };
}"""


class Browser:
    def __init__(self, new_tab):
        """`new_tab` gives a `Bare` tab of one device."""
        self._new_tab, self._tab, self._stored = new_tab, None, {}
        self.errors = []

    def start(self, packs):
        """The tab before is closed with no warning."""
        if self._tab:
            self._tab.page.close()
        self._tab = tab = self._new_tab()
        tab.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        tab.page.on("pageerror", self.errors.append)
        assert tab.claim()
        tab.run(_AS_THE_SHELL, f"{tab.app}/worker-page.js")
        self._stored = {}
        return _Player(tab.run, packs)

    def stored(self):
        for key, text in self._tab.run("storedNews()"):
            self._stored[key] = text and base64.b64decode(text)
        return {key: data for key, data in self._stored.items() if data is not None}


class _Page:
    """The reading half of `Page` in page.py."""

    readable = True

    def __init__(self, run):
        self._run = run

    def keys(self):
        return self._run("page.keys()")

    def has(self, key):
        return self._run("(key) => page.has(key)", key)

    def read(self, key):
        if (text := self._run("(key) => readKey(key)", key)) is None:
            return None
        return types.SimpleNamespace(to_bytes=lambda: base64.b64decode(text))


class _Shell(Headless):
    def __init__(self, run, unused_store, offered):
        super().__init__(unused_store, offered)
        self._run = run

    def _carry_out(self, game, requests):
        run, answers = self._run, []
        for request in requests:
            match request:
                case Write(key, data):
                    change = [key, base64.b64encode(data).decode(), previous_of(key)]
                    run("(change) => writeKey(...change)", change)
                case Erase(key):
                    run("(key) => writeKey(key, null)", key)
                case SetAside(key, reason):
                    run("(given) => page.setAside(...given)", [key, reason])
                case Confirm() | Load():
                    answers.append(request)
                case _:
                    super()._carry_out(game, [request])
        if any(isinstance(one, Write | Erase | SetAside) for one in requests):
            run("endCall()")
        for request in answers:
            if isinstance(request, Load):
                run("(request) => askAndWait(request)", ["load", request.ticket, *request.keys])
                game.send(Loaded(request.ticket))
                run("endCall()")
            else:
                done = run("(request) => askAndWait(request)", ["confirm", request.ticket])
                game.send(Confirmed(request.ticket, done))


class _Player(Player):
    def __init__(self, run, packs):
        self._run = run
        super().__init__(packs)

    def _start(self, restart=Restart()):  # noqa: B008
        if not isinstance(self._shell, _Shell):
            self._shell = _Shell(self._run, self._store, lambda *file: self.exported.append(file))
            self._store = PageStore(_Page(self._run))
        self._run("newWorker()")
        super()._start(restart)
        self._run("endCall()")
