"""Runs an APK's own code under java, against the stubs in tests/shells/android/stubs."""

import base64
import os
import subprocess
import threading

ORIGIN = "https://appassets.androidplatform.net/"


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def scripts(events):
    """The calls of `window.cozypaw` among the events."""
    prefix = "window.cozypaw && window.cozypaw."
    return [event[1].removeprefix(prefix) for event in events if event[0] == "script"]


class Device:
    """`do` sends a command of stubs/device/Main.java, and returns the events that follow."""

    def __init__(self, java, classes, apk, cache):
        self.cache, self.files = cache, cache.with_name(f"{cache.name}-files")
        self._turn = threading.Lock()
        path = os.pathsep.join(map(str, classes))
        options = ["-Xverify:all", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", path]
        self._process = subprocess.Popen(
            [java, *options, "device.Main", apk, cache, self.files],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.communicate()

    def do(self, *command):
        with self._turn:
            print(*command, sep="\t", file=self._process.stdin, flush=True)
            events = []
            while (line := self._process.stdout.readline()) != ".\n":
                assert line, f"the app crashed at {command[0]}"
                events.append(tuple(line.removesuffix("\n").split("\t")))
        return events

    def launch(self):
        return self.do("create") + self.do("resume")

    def get(self, url):
        """Status, media type and body; or None if the request is left to the WebView."""
        for status, media_type, body in self.do("get", url):
            return int(status), media_type, base64.b64decode(body)
        return None

    def call(self, method, *arguments):
        """What a method of the bridge gives the page. Raises OSError for what it throws."""
        events = self.do("bridge", method, *arguments)
        if ("threw",) in events:
            raise OSError(method)
        return next((event[1] for event in events if event[0] == "returned"), None)

    def screen(self):
        return [name.rpartition(".")[2] for (name,) in self.do("screen")]

    def leave_picker(self, document):
        """The parent chooses a file, or with None backs out, and the game comes back."""
        answer = ("choose", f"content://documents{document}") if document else ("cancel",)
        return self.do(*answer) + self.do("resume")
