"""Drives the web app in WebKitGTK and Firefox, as a family has them: with a lasting profile.

Each runs on a screen of its own, under a real mouse. WebKit's WebDriver keeps its profile in
memory and Debian has none for Firefox, so the server adds remote.js to the page instead.
"""

import contextlib
import io
import json
import os
import signal
import subprocess
import threading
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from PIL import ImageGrab

from cozypaw_host._core.requests import SAVE
from cozypaw_host._tools.build.server import Files

from .browser import HELD_CLOCK, PATIENCE_SECONDS, STORED, Site, until

_SCREEN = (1280, 800)  # WebKit's window takes 1024 x 768 of it, an iPad's shape.
_FIREFOX_PREFERENCES = {
    # With no names and no proxy, it reaches nothing but the test's server.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.manage-offline-status": False,
    # Nothing may cover the page, at the first start or after a kill.
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "browser.sessionstore.resume_from_crash": False,
    "browser.shell.checkDefaultBrowser": False,
    "browser.startup.couldRestoreSession.count": -1,
    "browser.startup.homepage_override.mstone": "ignore",
    "datareporting.policy.dataSubmissionEnabled": False,
    "termsofuse.bypassNotification": True,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    "toolkit.startup.max_resumed_crashes": -1,
    "ui.prefersReducedMotion": 1,
}


def webkit(need, home):
    """The command, and what it needs in the environment."""
    need("WebKitWebDriver")  # Its package brings the browser, which is not on PATH.
    (browser,) = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
    settings = home / ".config/gtk-3.0/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=false\n")
    no_gpu = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
    return [browser], no_gpu


def firefox(need, home):
    lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in _FIREFOX_PREFERENCES.items())
    (home / "user.js").write_text("".join(lines))
    (home / "chrome").mkdir()  # A notice among the toolbars would move the page.
    (home / "chrome/userChrome.css").write_text("#navigator-toolbox { display: none !important }")
    size = ["--width", str(_SCREEN[0]), "--height", str(_SCREEN[1])]
    command = [need("firefox-esr"), "--no-remote", "--profile", home, *size]
    return command, {"MOZ_CRASHREPORTER_DISABLE": "1"}


class Remote:
    """The server of the app, and the line to the script that it adds to the page."""

    def __init__(self, folder):
        self.online = True
        self.asked = []
        self.page = None  # The id of the document that asked last.
        self._order, self._script, self._answers = 0, None, {}
        self._news = threading.Condition()
        remote = self

        class Handler(Files):
            def do_GET(self):
                address = urlsplit(self.path)
                remote.asked.append(address.path)
                if address.path == "/remote/order":
                    self.give(remote._next_order(**dict(parse_qsl(address.query))))
                elif address.path == "/remote/script":
                    self.give(f"{HELD_CLOCK};\n{Path(__file__).with_name('remote.js').read_text()}")
                elif not remote.online:
                    self.close_connection = True
                elif address.path in ("/", "/index.html"):
                    page = (folder / "index.html").read_text("utf-8")
                    added = '<script src="/remote/script"></script></head>'
                    self.give(page.replace("</head>", added), "text/html")
                else:
                    super().do_GET()

            def do_POST(self):
                remote._answered(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                self.give("")

            def give(self, text, media_type="text/javascript"):
                self.send_response(200)
                self.send_header("Content-Type", media_type)
                self.send_header("Content-Length", str(len(text.encode())))
                self.end_headers()
                self.wfile.write(text.encode())

        self.site = Site(folder, Handler)

    def evaluate(self, source, argument=None):
        """As Playwright's: an expression, or a function of one argument."""
        with self._news:
            order = self._order = self._order + 1
            self._script = f"remote.obey({order}, () => ({source}), {json.dumps(argument)})"
            self._news.notify_all()
            assert self._news.wait_for(lambda: order in self._answers, PATIENCE_SECONDS), source
            self._script, answer = None, self._answers.pop(order)
        assert "error" not in answer, answer["error"]
        return answer.get("value")

    def _next_order(self, after, page, turn):
        with self._news:
            self.page = max(page, self.page or page)
            due = self._news.wait_for(lambda: self._script and self._order > int(after), 5)
            return self._script if due and page == self.page else ""

    def _answered(self, answer):
        with self._news:
            self._answers[answer["order"]] = answer
            self._news.notify_all()


class EngineTablet:
    """What `Twin` needs of a `Tablet`, with one finger and a held clock."""

    def __init__(self, engine, need, folder, home):
        self._command, variables = engine(need, home)
        self._xdotool = need("xdotool")
        self._closing = contextlib.ExitStack()
        self._log = self._closing.enter_context((home / "browser.log").open("w"))
        self.page = Remote(folder)
        self._closing.enter_context(self.page.site)
        size = "{}x{}x24".format(*_SCREEN)
        screen = subprocess.Popen(
            [need("Xvfb"), "-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-noreset"],
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )
        self._closing.enter_context(screen)
        self._closing.callback(screen.terminate)
        self._display = f":{screen.stdout.readline().strip()}"
        self._environment = {
            **variables,
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": self._display,
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
        }
        self._browser = None
        self._closing.callback(self.kill)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._closing.close()

    def start(self):
        with self._new_page():
            self._browser = subprocess.Popen(
                [*self._command, self.page.site.url],
                env=self._environment,
                stdout=self._log,
                stderr=self._log,
                start_new_session=True,
            )
        middle = [side // 2 for side in _SCREEN]
        self._mouse("mousemove", 0, 0, "mousemove", *middle)
        until(lambda: self.page.evaluate("remote.mouse?.[0] > 100"))  # It may hear of both moves.
        x, y, _ = self.page.evaluate("remote.mouse")
        self._corner = (middle[0] - round(x), middle[1] - round(y))

    def reload(self):
        with self._new_page():
            self.page.evaluate("void setTimeout(() => location.reload(), 200)")

    def kill(self):
        """Ends the browser with no warning, as a tablet does."""
        if self._browser:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self._browser.pid, signal.SIGKILL)
            self._browser.wait()
            self._browser = None

    def kill_helper(self, name):
        """Ends the process of that name which this browser started."""
        children = Path(f"/proc/{self._browser.pid}/task").glob("*/children")
        ids = [int(one) for file in children for one in file.read_text().split()]
        (helper,) = (one for one in ids if name in Path(f"/proc/{one}/cmdline").read_text())
        os.kill(helper, signal.SIGKILL)

    def press(self, point, finger=0):
        self._go(point, 0)
        self._mouse("mousedown", 1)
        self._until_mouse(1)

    def move(self, point, finger=0):
        self._go(point, 1)

    def release(self, finger=0):
        self._mouse("mouseup", 1)
        self._until_mouse(0)

    def wait(self, seconds):
        self.page.evaluate("(seconds) => passTime(seconds)", seconds)

    def picture(self):
        """The page on the screen, as a PNG."""
        until(lambda: self.page.evaluate("!!document.querySelector('canvas[aria-busy=false]')"))
        (x, y), (width, height) = self._corner, self.page.evaluate("[innerWidth, innerHeight]")
        file = io.BytesIO()
        ImageGrab.grab((x, y, x + width, y + height), xdisplay=self._display).save(file, "PNG")
        return file.getvalue()

    @property
    def state(self):
        return self.page.evaluate("document.documentElement.dataset.state")

    @property
    def errors(self):
        return self.page.evaluate("remote.errors")

    def stored(self, key=SAVE, text=None):
        """Read through a new document, which has a connection even if the page has lost its own."""
        return self.page.evaluate(
            f"""async (given) => {{
              const frame = document.head.appendChild(document.createElement("iframe"));
              const {{ indexedDB }} = frame.contentWindow;
              return ({STORED})(given).finally(() => frame.remove());
            }}""",
            [key, text],
        )

    def saved(self):
        return json.loads(self.stored() or "{}")

    @contextlib.contextmanager
    def _new_page(self):
        before = self.page.page
        yield
        until(lambda: self.page.page != before)
        until(lambda: self.state != "loading")
        assert self.state == "playing", self.page.evaluate("document.body.innerText")

    def _mouse(self, *words):
        subprocess.run([self._xdotool, *map(str, words)], env=self._environment, check=True)

    def _go(self, point, buttons):
        self._point = [round(side) for side in point]
        self._mouse("mousemove", *map(sum, zip(self._point, self._corner, strict=True)))
        self._until_mouse(buttons)

    def _until_mouse(self, buttons):
        until(lambda: self.page.evaluate("remote.mouse") == [*self._point, buttons])
        self.wait(0)
