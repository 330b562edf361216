"""A club, as a program uses one."""

import secrets
import time
from functools import partial

from robotable.store.results import Place, Result, write_result
from tests.kit.server import Player


class Club:
    def __init__(self, organiser, *members, name="Tuesdays"):
        founded = organiser.ask("POST", "clubs", json={"name": name})
        self.organiser, self.id, self.invite = organiser, founded["club"], founded["invite"]
        self.path = f"clubs/{self.id}"
        for member in members:
            member.ask("POST", f"{self.path}/members", json={"invite": self.invite})

    def get(self, path="", **params):
        return self.organiser.ask("GET", f"{self.path}/{path}".rstrip("/"), params=params)

    def standings(self, game="rally", **params):
        return [
            (line["name"], line["games"], line["wins"]) for line in self.get("standings", game=game, **params)
        ]

    def open_table(self, host, game="rally", **options):
        body = {"game": game, "options": options, "club": self.id}
        return Player(host.server, **host.ask("POST", "tables", json=body))

    def result(self, *places, game="rally", counts=True):
        """Database work that stores a game's result, without playing it."""
        result = Result(secrets.token_hex(8), game, {}, time.time(), self.id, counts, places)
        return partial(write_result, result, 1)


def placed(who, place, team=None, *, bot=False, **figures):
    """`who` is an account, or a guest's or bot's name."""
    name, player = (who, None) if isinstance(who, str) else (who.name, who.id)
    return Place(name, 0, player, place, place == 1, team, bot, figures)
