"""The system's own Firefox and WebKit, which Playwright cannot drive, through the WebDriver standards."""

import base64
import json
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.kit.server import PATIENCE, until

# The middle of the element, once a person could tap it there.
_TAPPABLE = """(selector => {
  const element = document.querySelector(selector);
  if (!element || element.disabled || element.closest("[data-settling]")) return null;
  element.scrollIntoView({ block: "nearest" });
  const box = element.getBoundingClientRect();
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
})"""


class Window:
    """What a test does in either browser. Each supplies `open`, `_run`, `_perform` and `_screenshot`."""

    def evaluate(self, expression):
        return json.loads(self._run(f"JSON.stringify(({expression}) ?? null)"))

    def shows(self, selector):
        until(lambda: self.evaluate(f"Boolean(document.querySelector({json.dumps(selector)}))"))

    def click(self, selector):
        middle = until(lambda: self.evaluate(f"{_TAPPABLE}({json.dumps(selector)})"))
        steps = [{"type": "pointerMove", **middle}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform({"type": "pointer", "id": "mouse", "actions": steps})

    def type(self, selector, text):
        self.click(selector)
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keyboard", "actions": steps})

    def keep_picture(self, name):
        if folder := os.environ.get("ROBOTABLE_SCREENSHOTS"):
            Path(folder, f"{name}-{type(self).__name__}.png").write_bytes(
                base64.b64decode(self._screenshot())
            )


class Firefox(Window):
    """Speaks WebDriver BiDi itself. Debian has no geckodriver."""

    def __init__(self, connection):
        self._connection, self._ids = connection, count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def _call(self, method, **params):
        self._connection.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._connection.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def _run(self, expression):
        reply = self._call(
            "script.evaluate", expression=expression, target={"context": self._tab}, awaitPromise=False
        )
        assert reply["type"] == "success", reply
        return reply["result"]["value"]

    def _perform(self, source):
        self._call("input.performActions", context=self._tab, actions=[source])

    def _screenshot(self):
        return self._call("browsingContext.captureScreenshot", context=self._tab)["data"]


class WebKit(Window):
    def __init__(self, http, capabilities):
        self._http, self._session = http, "/session"
        self._session += "/" + self._call("", capabilities={"alwaysMatch": capabilities})["sessionId"]

    def _call(self, path, **body):
        reply = self._http.request("POST" if body else "GET", self._session + path, json=body or None)
        assert reply.is_success, reply.text
        return reply.json()["value"]

    def open(self, url):
        self._call("/url", url=url)

    def _run(self, expression):
        return self._call("/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, source):
        self._call("/actions", actions=[source])

    def _screenshot(self):
        return self._call("/screenshot")


def _installed(*commands):
    if path := next(filter(None, map(shutil.which, commands)), None):
        return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{commands[0]} is not installed.")


@contextmanager
def _running(command, folder, **variables):
    """Runs a program with `folder` for its home, and ends its children too. Gives a reader of its output."""
    log = folder / f"{Path(command[0]).name}.log"
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), **variables}
    with log.open("wb") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, env=environment, process_group=0)

    def read():
        assert process.poll() is None, log.read_text()
        return log.read_text()

    try:
        yield read
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE)


@contextmanager
def _closed_port():
    """A port on loopback that refuses every connection. As a proxy, it stops all traffic to other hosts."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def firefox(folder):
    command = [_installed("firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", folder]
    with _closed_port() as proxy:
        # Remote control itself turns off updates, telemetry and the like. These stop whatever is left.
        preferences = {
            "network.proxy.type": 1,
            **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
            **{f"network.proxy.{scheme}_port": proxy for scheme in ("http", "ssl")},
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            "network.dns.disabled": True,
            "network.trr.mode": 5,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
        }
        lines = (
            f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items()
        )
        (folder / "user.js").write_text("".join(lines))
        with _running([*command, "--remote-debugging-port", "0"], folder) as output:
            address = until(lambda: re.search(r"(ws://127\.0\.0\.1:\d+)\s", output()))[1]
            with connect(
                f"{address}/session", proxy=None, max_size=None, open_timeout=PATIENCE
            ) as connection:
                yield Firefox(connection)


@contextmanager
def webkit(folder):
    driver, screen = _installed("WebKitWebDriver"), _installed("Xvfb")
    with _closed_port() as proxy, _running([screen, "-displayfd", "1", "-nolisten", "tcp"], folder) as output:
        display = until(lambda: re.search(r"^(\d+)\n", output(), re.MULTILINE))[1]
        with _closed_port() as port:
            pass  # The driver cannot choose a free port for itself.
        with (
            _running([driver, f"--port={port}"], folder, DISPLAY=f":{display}"),
            httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as http,
        ):

            def listening():
                with suppress(httpx.ConnectError):
                    return http.get("/status")

            until(listening)
            proxies = dict.fromkeys(("httpProxy", "sslProxy"), f"127.0.0.1:{proxy}")
            yield WebKit(http, {"proxy": {"proxyType": "manual", "noProxy": ["127.0.0.1"], **proxies}})
