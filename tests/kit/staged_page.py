"""A device whose socket is fed from a staged game, so that any screen can be had at once."""

import json

from tests.kit.browser import LAPTOP, PHONE, TV
from tests.kit.languages import longest_language
from tests.kit.server import Player, until

SCREENS = {
    "phone": (PHONE, "light", "t"),
    "laptop": (LAPTOP, "dark", "t"),
    "large": (TV, "light", "t"),
    "tv": (TV, "dark", "tv"),
}
ENVELOPE = ("id", "question", "game_id", "round", "turn")  # For the table, and not for the game.

# Pings are answered inside the page, or it would drop its socket whenever the test is busy for two seconds.
_FAKE_SOCKET = """window.WebSocket = class {
  static OPEN = 1;
  readyState = 1;
  constructor() { window.socket = this; }
  deliver(data) { this.onmessage?.({ data }); }
  send(text) {
    if (JSON.parse(text).type === "ping") queueMicrotask(() => this.deliver('{"type":"pong"}'));
    else recordAction(text);
  }
  close() { this.readyState = 3; }
};
// The server has not stored a staged game, so its podium never comes.
const realFetch = fetch;
window.fetch = (url, ...more) => (/podium$/.test(url) ? new Promise(() => {}) : realFetch(url, ...more));"""


class StagedPage:
    """`sent` collects the actions that the page sends."""

    def __init__(self, device, server, screen, **settings):
        size, theme, self.path = SCREENS[screen]
        self.device = device(size, color_scheme=theme, **settings)
        if size == PHONE:
            self.device.also_in = longest_language()
        self.page = self.device.page
        self.sent = []
        self._seq = 0
        player = Player.create(server, "rally")
        self.code = player.code
        self.device.remember("seats", {self.code: player.token})
        self.page.expose_function("recordAction", lambda text: self.sent.append(json.loads(text)))
        self.page.add_init_script(_FAKE_SOCKET)
        self.device.open(f"/{self.path}/{self.code}")
        self.await_socket()

    def await_socket(self):
        until(lambda: self.page.evaluate("'socket' in window"))

    def _deliver(self, message):
        self.page.evaluate("text => socket.deliver(text)", json.dumps(message))

    def until(self, condition):
        # Playwright delivers the page's messages only while it is being called.
        return until(lambda: self.page.wait_for_timeout(10) or condition())

    def send(self, game, seat, name, *, events=False):
        """Updates with one name belong to one game."""
        self._seq += 1
        update = json.loads(game.update(None if self.path == "tv" else seat, events=events))
        update["table"] |= {"code": self.code, "game_id": name}
        update["seq"] = self._seq
        self._deliver(update)
        self.page.locator(f"[data-seq='{self._seq}'] .stage").wait_for()

    def relay(self, game, seat, name, count=1):
        """Wait for the page's next actions, play them in the staged game, and show what follows."""
        self.until(lambda: len(self.sent) >= count)
        actions = self.sent[:]
        self.sent.clear()
        for action in actions:
            game.act(seat, **{key: value for key, value in action.items() if key not in ENVELOPE})
        self.send(game, seat, name)
        for action in actions:
            self._deliver({"type": "ack", "id": action["id"], "seq": self._seq})

    def react(self, seat, reaction):
        self._deliver({"type": "reaction", "seat": seat, "reaction": reaction})

    def refuse(self, error, message):
        """Wait for the page's next action, and turn it down."""
        self.until(lambda: self.sent)
        refusal = {"type": "error", "id": self.sent.pop(0)["id"], "error": error, "message": message}
        self._deliver(refusal)

    def reload(self, game, seat, name):
        """What the page has sent so far is lost, as if it had been offline."""
        self.page.reload()
        self.await_socket()
        self.sent.clear()
        self.send(game, seat, name)

    def audit(self, name, phase):
        self.device.reaches(phase)
        main = ".tv-invitation img" if self.path == "tv" else "[data-main]"
        self.device.audit(f"{name}-{self.path}", ".board", ".headline", main)

    def still(self, name, game, seat=0):
        self.send(game, seat, name)
        self.audit(name, game.view.phase)
