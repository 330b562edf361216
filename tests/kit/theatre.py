"""A device whose socket is fed from a rehearsal, so that any screen can be had at once."""

import json

from tests.kit.browser import LAPTOP, PHONE, TV
from tests.kit.server import Player, until

SCREENS = {
    "phone": (PHONE, "light", "t"),
    "laptop": (LAPTOP, "dark", "t"),
    "large": (TV, "light", "t"),
    "tv": (TV, "dark", "tv"),
}
ENVELOPE = ("id", "question", "game_id", "round", "turn")  # For the table, and not for the game.


class Theatre:
    """`sent` collects the actions that the page sends."""

    def __init__(self, device, server, screen, **settings):
        size, theme, self.path = SCREENS[screen]
        self.device = device(size, color_scheme=theme, **settings)
        self.page = self.device.page
        self.sent = []
        self._socket = None
        self._seq = 0
        player = Player.create(server, "rally")
        self.code = player.code
        self.device.remember("seats", {self.code: player.token})
        self.page.route_web_socket("**/socket*", self._connect)
        self.device.open(f"/{self.path}/{self.code}")
        self.until(lambda: self._socket)

    def _connect(self, socket):
        self._socket = socket
        socket.on_message(self._receive)

    def _receive(self, text):
        message = json.loads(text)
        if message["type"] != "ping":
            self.sent.append(message)
        self._socket.send('{"type":"pong"}')

    def until(self, condition):
        # Playwright delivers the page's messages only while it is being called.
        return until(lambda: self.page.wait_for_timeout(10) or condition())

    def send(self, game, seat, name, *, events=False):
        """Updates with one name belong to one game."""
        self._seq += 1
        update = json.loads(game.update(None if self.path == "tv" else seat, events=events))
        update["table"] |= {"code": self.code, "game_id": name}
        update["seq"] = self._seq
        self._socket.send(json.dumps(update))
        self.page.locator(f"[data-seq='{self._seq}'] .stage").wait_for()

    def relay(self, game, seat, name, count=1):
        """Wait for the page's next actions, play them in the rehearsal, and show what follows."""
        self.until(lambda: len(self.sent) >= count)
        actions = self.sent[:]
        self.sent.clear()
        for action in actions:
            game.act(seat, **{key: value for key, value in action.items() if key not in ENVELOPE})
        self.send(game, seat, name)
        for action in actions:
            self._socket.send(json.dumps({"type": "ack", "id": action["id"], "seq": self._seq}))

    def refuse(self, error, message):
        """Wait for the page's next action, and turn it down."""
        self.until(lambda: self.sent)
        refusal = {"type": "error", "id": self.sent.pop(0)["id"], "error": error, "message": message}
        self._socket.send(json.dumps(refusal))

    def reload(self, game, seat, name):
        """What the page has sent so far is lost, as if it had been offline."""
        self._socket = None
        self.page.reload()
        self.until(lambda: self._socket)
        self.sent.clear()
        self.send(game, seat, name)

    def audit(self, name, phase):
        self.device.reaches(phase)
        main = ".tv-invitation img" if self.path == "tv" else "[data-main]"
        self.device.audit(f"{name}-{self.path}", ".board", ".headline", main)

    def still(self, name, game, seat=0):
        self.send(game, seat, name)
        self.audit(name, game.view.phase)
