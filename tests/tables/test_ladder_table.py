"""A ladder at a table: starting levels, and a `puzzle` of each seat's own."""

import json
from dataclasses import replace

from robotable.core.game import StartingLevel
from robotable.ricochet import read_puzzles, solve
from robotable.tables.patches import Patch
from robotable.tables.updates import Update
from tests.kit.accounts import Account
from tests.kit.staged_game import StagedGame
from tests.tables.play import gather, refusal, seats


def win(player):
    (puzzle,) = read_puzzles(json.dumps(player.view()["puzzle"]))
    player.act("route", moves=(route := solve(puzzle).moves))
    return len(route)


def test_a_player_or_the_host_chooses_a_level_and_a_rematch_goes_on_from_the_last(room):
    ada, bo, cy = gather(room, 3, mode="ladder", rounds=1)
    assert refusal(bo.send("starting_level", seat=2, level=9)) == (403, "not_host")
    assert refusal(ada.send("starting_level", seat=7, level=9)) == (404, "no_such_seat")
    bo.act("starting_level", seat=1, level=3)
    ada.act("starting_level", seat=2, level=1)
    ada.act("start")
    room.wait(9)
    assert ada.view()["ladder"]["levels"] == [4, 3, 2]
    assert [win(player) for player in (ada, bo, cy)] == [
        chip["length"] for chip in ada.view()["ladder"]["attempts"]
    ]
    assert (ada.view()["phase"], seats(ada, "starting_level")) == ("finished", [5, 4, 3])
    ada.act("rematch")
    assert ada.view()["ladder"]["levels"] == [5, 4, 3]


def test_a_player_begins_at_any_table_where_their_last_ladder_left_them(room):
    ada = Account(room)
    for level in (4, 5):
        seat = ada.host(mode="ladder", rounds=1)
        seat.act("start")
        room.wait(9)
        assert seat.view()["ladder"]["levels"] == [level]
        win(seat)
    game_id = seat.look()["table"]["game_id"]
    bo = Account(room, "Bo")
    assert [each.get(f"games/{game_id}")["seat"] for each in (ada, bo)] == [0, None]
    assert refusal(bo.request("GET", "players/me/games/none")) == (404, "no_such_replay")

    host = bo.host(mode="ladder")
    host.act("start")
    room.wait(9)
    assert ada.join(host.code).view()["ladder"]["levels"] == [4, 6]


def once_each(pairs):
    assert len(dict(pairs)) == len(pairs)
    return dict(pairs)


def test_patches_never_put_the_public_puzzle_in_the_place_of_a_seats_own():
    game = StagedGame("ABCD", "ricochet", 2, mode="ladder")
    game.notify(StartingLevel(0, 2))
    view = json.loads(game.update(0), object_pairs_hook=once_each)["view"]
    for step in range(7):
        before = Update(game.change, 1)
        before.private(0)
        if step == 1:  # The public chip alone changes.
            game.change = game.change.following(0)
            game.change.state = replace(game.change.state, chip=(game.change.state.chip + 1) % 17)
        else:
            game.expire()
        message = Patch(before, Update(game.change, 2), 0, {0}).message(0, lean=True)
        view |= json.loads(message, object_pairs_hook=once_each)["view"]
        assert view == json.loads(game.update(0), object_pairs_hook=once_each)["view"]
