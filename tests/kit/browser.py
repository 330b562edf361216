"""A person's device in real Chromium, and what every screen on it must get right."""

import json
import os
import shutil
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from tests.kit.relay import Relay

PHONE, LAPTOP, TV = (360, 640), (1366, 768), (1920, 1080)
PATIENCE_MS = 90_000

# The headless shell first: it builds no window for each device, and so needs a third of the time.
_COMMANDS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
)
_INSTALLS = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)
# A name that leads to loopback, and that the browser trusts no more than an address on home Wi-Fi.
PLAIN_HOST = "table.test"
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# A request to any other host fails, and is then a fault.
FLAGS += [f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
FLAGS += ["--no-proxy-server"]
FLAGS += ["--disable-software-rasterizer", "--disable-audio-output", "--audio-buffer-size=8192"]
FLAGS += ["--renderer-process-limit=1"]  # A profile's pages share a process, and what it has compiled.
# No page lives long enough to repay the optimising compilers, or a collector's threads.
FLAGS += ["--js-flags=--no-maglev --no-turbofan --single-threaded-gc --min-semi-space-size=32"]

# Each fault as a sentence. A thing is in sight if all of it is in the window and nothing covers its middle.
# A control that is ignoring taps would seem covered, so the answer is then null: ask again.
_LAYOUT_FAULTS = """(wanted) => {
  if (document.querySelector("[data-settling]")) return null;
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document;
  for (const selector of wanted) {
    const found = [...root.querySelectorAll(selector)];
    if (!found.length) faults.push(`no ${selector}`);
    for (const element of found) {
      const box = element.getBoundingClientRect();
      const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      const outside = Math.max(-box.left, -box.top, box.right - innerWidth, box.bottom - innerHeight) > 1;
      if (outside || !element.contains(top)) faults.push(`${selector} is out of sight`);
      if (selector === ".board" && Math.min(box.width, box.height) < 240) faults.push("the board is tiny");
    }
  }
  for (const element of root.querySelectorAll("button, a, select, input")) {
    const { offsetWidth: width, offsetHeight: height } = element;
    if (width && Math.min(width, height) < 44) faults.push(`too small: ${element.outerHTML.slice(0, 80)}`);
  }
  const racers = document.querySelector(".rally .roster");
  const hidden = (side) => racers[`scroll${side}`] > racers[`client${side}`] + 1;
  if (racers && (hidden("Width") || hidden("Height"))) {
    faults.push("some robot's damage and lives are out of sight");
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}"""

# Words that stick out of their button, or that a box cuts off at its side. An ellipsis or a line clamp
# shortens on purpose, what scrolls can be reached, and a box of a pixel is for screen readers.
_TEXT_FAULTS = """() => {
  const faults = new Set();
  const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, 4);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!/\\p{L}{2}/u.test(data) || parentElement.closest("svg, select, textarea")) continue;
    if (!parentElement.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    for (let each = parentElement; text.width && each !== document.body; each = each.parentElement) {
      const [style, box] = [getComputedStyle(each), each.getBoundingClientRect()];
      const shortened = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
      const hidden = box.width <= 1 && style.display !== "contents";
      if (shortened || hidden || /auto|scroll/.test(style.overflowX)) break;
      const beside = Math.max(box.left - text.left, text.right - box.right) > 1;
      const below = Math.max(box.top - text.top, text.bottom - box.bottom) > 4;
      if (each.matches("button, .button") && (beside || below)) faults.add(`"${data}" overflows its button`);
      else if (style.overflowX !== "visible" && beside) faults.add(`"${data}" is clipped`);
      if (/absolute|fixed/.test(style.position)) break;
    }
  }
  return [...faults];
}"""

_SHOW_LANGUAGE = """async (code) => {
  await (await import("/web/shell/language.js")).showLanguage(code);
  await new Promise(requestAnimationFrame);
}"""

# Axe's default rules: WCAG 2.1 A and AA, and best practice. Most of a page's elements are the plain
# shapes of a drawing, to which no rule applies, so they are kept from both of axe's walks through the page.
_AXE = """async () => {
  const meaningful = new Set();
  for (const element of document.querySelectorAll("svg *")) {
    const named = element.getAttributeNames().some((name) => /^(aria-|role$|tabindex$)/.test(name));
    if (named || element.matches("a, desc, foreignObject, foreignObject *, text, text *, title"))
      for (let each = element; each; each = each.parentElement) meaningful.add(each);
  }
  const plain = (node) => node.ownerSVGElement && !meaningful.has(node);
  const parents = [...document.querySelectorAll("svg, svg *")].filter((element) => !plain(element));
  for (const parent of parents) {
    const value = [...parent.childNodes].filter((node) => !plain(node));
    Object.defineProperty(parent, "childNodes", { value, configurable: true });
  }
  document.createTreeWalker = (root, kinds) =>
    Document.prototype.createTreeWalker.call(document, root, kinds, (node) =>
      plain(node) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT);
  try {
    const { violations } = await axe.run({ resultTypes: ["violations"], reporter: "no-passes" });
    return violations;
  } finally {
    for (const parent of parents) delete parent.childNodes;
    delete document.createTreeWalker;
  }
}"""


# Axe parses the same few colours hundreds of times, which is a quarter of its work.
_REMEMBER_COLOURS = """;(() => {
  const { Color } = axe.commons.color, { parseString } = Color.prototype, known = new Map();
  Color.prototype.parseString = function (text) {
    if (!known.has(text)) {
      const { r, g, b, alpha } = parseString.call(new Color(), text);
      known.set(text, { r, g, b, alpha });
    }
    return Object.assign(this, known.get(text));
  };
})()"""


def find_chromium(playwright):
    if chosen := os.environ.get("ROBOTABLE_CHROMIUM"):
        return chosen if Path(chosen).exists() else None
    installed = (path for path in (*_INSTALLS, playwright.chromium.executable_path) if Path(path).exists())
    return next(filter(None, map(shutil.which, _COMMANDS)), None) or next(installed, None)


class Device:
    """One browser profile with one page. `faults` collects console errors and requests to other hosts.

    `locale` is the browser's language. `audit` also checks the layout in `also_in`, if that is set to a code.
    """

    also_in = None

    def __init__(self, browser, server, size=LAPTOP, locale="en-GB", **settings):
        self.server = server
        self.size = size
        self.faults = []
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(
            viewport=viewport, has_touch=size == PHONE, locale=locale, **settings
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.page.on("console", self._on_console)
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        self.page.on("requestfailed", lambda request: self._on_address(request.url))
        self.page.on("websocket", lambda socket: self._on_address(socket.url.replace("ws", "http", 1)))

    def _on_console(self, message):
        # The browser logs each refusal: of an action that was posted, or of the ways to a chip back in play.
        url = message.location["url"]
        refusal = "status of 409" in message.text and ("/actions" in url or url.endswith("/ways"))
        if message.type == "error" and not refusal:
            self.faults.append(message.text)
        if isinstance(self.server, Relay):
            self.forgive_lost_connections()

    def _on_address(self, url):
        if not url.startswith(("http://127.0.0.1:", f"http://{PLAIN_HOST}:", "data:", "blob:")):
            self.faults.append(f"a request to {url}")

    def forgive(self, text):
        """Drop the faults that the test has provoked on purpose."""
        self.faults = [fault for fault in self.faults if text not in fault]

    def forgive_lost_connections(self):
        self.forgive("WebSocket connection to")
        self.forgive("net::ERR_")

    def open(self, path):
        self.page.goto(self.server.url + path)
        return self

    def remember(self, key, value):
        stored = json.dumps(json.dumps(value))
        self.page.add_init_script(f"localStorage['robotable.{key}'] ??= {stored}")

    def sit_as(self, player):
        """Open a table with the seat of an HTTP player."""
        self.remember("seats", {player.code: player.token})
        return self.open(f"/t/{player.code}")

    def host(self, name, game):
        """Open a table from the home page, and return its code."""
        self.open("/").page.get_by_label("Your name").fill(name)
        self.tap(self.page.locator(f"[data-offer={game}]"))
        self.page.locator(".lobby").wait_for()
        return self.page.url.rsplit("/", 1)[1]

    def join(self, code, name):
        self.open(f"/t/{code}").page.get_by_label("Your name").fill(name)
        self.press("Take a seat")
        self.page.locator("[data-status]").wait_for()
        return self

    @property
    def token(self):
        return list(json.loads(self.page.evaluate("localStorage['robotable.seats']")).values())[-1]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, locator, **options):
        (locator.tap if self.size == PHONE else locator.click)(**options)

    def press(self, name):
        self.tap(self.button(name))

    def reaches(self, phase):
        self.page.locator(f"[data-phase={phase}]").wait_for()

    def sees(self, text):
        self.page.get_by_text(text).first.wait_for()

    def settle(self):
        """Wait until no control is ignoring taps."""
        self.page.locator("[data-settling]").first.wait_for(state="detached")

    def audit(self, name, *in_sight):
        """Check this screen. With ROBOTABLE_SCREENSHOTS set to a folder, also keep a picture of it."""
        for selector in in_sight:
            self.page.locator(selector).first.wait_for(state="attached")
        self.settle()
        faults = self._layout_faults(name, in_sight)
        # A player's page has the same markup on a TV as on a laptop, so axe would find nothing new there.
        if self.size != TV or "/tv/" in self.page.url:
            faults += self._accessibility_faults()
        if self.also_in:
            faults += self._faults_in(self.also_in, name, in_sight)
        self.faults += [f"{name} at {self.size}: {fault}" for fault in faults]

    def _layout_faults(self, name, in_sight):
        if folder := os.environ.get("ROBOTABLE_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}-{self.size[0]}.png", animations="disabled")
        while (faults := self.page.evaluate(_LAYOUT_FAULTS, in_sight)) is None:
            self.settle()
        return faults + self.page.evaluate(_TEXT_FAULTS)

    def show_language(self, code):
        """Change the page's words in place, as its switch does."""
        self.page.evaluate(_SHOW_LANGUAGE, code)

    def _faults_in(self, code, name, in_sight):
        before = self.page.evaluate("document.documentElement.lang")
        self.show_language(code)
        faults = self._layout_faults(f"{code}/{name}", in_sight)
        self.show_language(before)
        self.settle()
        return [f"in {code}, {fault}" for fault in faults]

    def _accessibility_faults(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"{Axe().axe_script}\n{_REMEMBER_COLOURS}")
        findings = self.page.evaluate(_AXE)
        return [f"{finding['id']}: {finding['nodes'][0]['html'][:150]}" for finding in findings]


class Keyboard(Device):
    """A device without a pointer: it tabs to what it wants."""

    def tap(self, locator, **options):
        target = locator.element_handle(**options)
        for _ in range(100):
            if target.evaluate("element => element === document.activeElement"):
                return self.page.keyboard.press("Enter")
            if not target.evaluate("element => element.isConnected && !element.disabled"):
                return None
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {locator}")
