"""Setting tables up and playing at them, through the routes alone."""

import json

from pydantic import TypeAdapter

from robotable.core.randomness import Dice
from robotable.rally.bots.levels import LEVELS
from robotable.rally.views.race_views import PrivateView, PublicView
from robotable.ricochet import read_puzzles, solve
from tests.kit.server import Player

NAMES = ("Ada", "Bo", "Cy", "Di")
_PUBLIC, _PRIVATE = TypeAdapter(PublicView), TypeAdapter(PrivateView)


def gather(server, count=2, game="ricochet", **options):
    """The players of a new table, its host first."""
    host = Player.create(server, game, **options)
    return [host, *(Player.join(server, host.code, NAMES[n % 4]) for n in range(1, count))]


def begin(server, count=2, game="ricochet", **options):
    players = gather(server, count, game, **options)
    players[0].act("start")
    return players


def spectator(player):
    """Looks at the player's table without making anyone present."""
    return Player(player.server, player.code)


def table(player):
    return spectator(player).look()["table"]


def seats(player, field):
    return [seat[field] for seat in table(player)["seats"]]


def time_left(player):
    update = spectator(player).look()
    return update["view"]["deadline"] - update["now"]


def refusal(reply):
    """The status and the code of an error, which must have the one shape that errors have."""
    body = reply.json()
    assert body.keys() - {"params"} == {"error", "message"} and body["message"], body
    return reply.status_code, body["error"]


def solvable_round(players):
    """A shortest route for the live chip, once any that has no quick one has been skipped."""
    while True:
        view = players[0].view()
        if view["phase"] == "thinking":
            (puzzle,) = read_puzzles(json.dumps(view["puzzle"]))
            if route := solve(puzzle, time_limit=5).moves:
                return route
        for player in players:
            player.send("skip" if view["phase"] == "thinking" else "done")


def win_round(winner, players):
    route = solvable_round(players)
    winner.act("bid", moves=len(route))
    for player in players:
        player.act("done")
    for robot, direction in route:
        winner.act("move", robot=robot, direction=direction)


def play_ricochet(players):
    """To the end, with the chips won in turn."""
    while (view := players[0].view())["phase"] != "finished":
        win_round(players[sum(view["chips"]) % len(players)], players)


def answer_as_bot(player):
    """Decide as a RoboRally bot would, from the JSON of the player's own view."""
    own = player.view()
    views = _PUBLIC.validate_python(own), _PRIVATE.validate_python(own)
    for action in LEVELS["medium"](*views, player.seat, Dice("x")).actions:
        player.act(**action.model_dump(mode="json"))


def play_rally(players):
    while (view := players[0].view())["phase"] != "finished":
        answer_as_bot(players[view["awaited"][0]])


def open_trump_window(server):
    """A game of Hold 'Em in which one player has declared, and the other two are asked to trump."""
    players = begin(server, 3, "rally", variant="holdem")
    declarer = players[players[0].view()["button"]]
    rivals = [player for player in players if player is not declarer]
    for rival in rivals:
        rival.act("ask_to_trump", when="always")
        rival.act("program", registers=rival.view()["hand"])
    declarer.act("program", registers=[None] * 5)
    declarer.act("declare", card=declarer.view()["flop"][0])
    assert declarer.view()["phase"] == "trumping"
    return declarer, *rivals


def listen(room, player, since=None):
    return room.run(room.run(room.manager.table, player.code).listen, player.token, since)


def heard(room, listener):
    """The messages in its outbox, up to its dismissal if there is one."""
    room.run(listener.send, b"null")
    return list(iter(lambda: json.loads(room.run(listener.next) or "null"), None))
