"""Short scripted team games on a bare floor, which between them make every beat of their rules.

Each yields a name and a seat wherever it is worth a look, and plays on to its end.
"""

from dataclasses import replace

from robotable.core.grid import Direction
from tests.kit.staged_game import Recorded

MOVE_1 = 660
U_TURNS = [10, 20, 30, 40, 50]
FLAGS = [(3, 5), (20, 5), (8, 8)]


def yard(flags):
    """Two boards' worth of floor, with a pit at 15,9. The docks face a wall, so nobody is shot there."""
    rows = [" ".join("#" if (x, y) == (15, 9) else "." for x in range(24)) for y in range(12)]
    lines = ["course Yard", "place floor at 0,0"]
    lines += [f"flag {number} at {x},{y}" for number, (x, y) in enumerate(FLAGS[:flags], 1)]
    lines += [f"dock {dock + 1} at {dock},{dock + 4} N" for dock in range(8)]
    return "\n".join([*lines, "board floor", *rows])


def start(code, players, flags, **options):
    return Recorded(code, "rally", players, course_file=yard(flags), **{"option_cards": False} | options)


def put(game, seat, at, facing="N", **changes):
    game.alter(seat, at=at, facing=Direction(facing), **changes)


def draft_a_step(game, seat):
    race = game.change.state
    player = replace(race.players[seat], hand=(MOVE_1, *U_TURNS, 60, 70, 80))
    game.change.state = replace(race, players={**race.players, seat: player})
    game.act(seat, "draft", registers=[MOVE_1, None, None, None, None])


def play_turn(game, mover=None):
    """Everyone turns on the spot, and the mover first takes a step. Other questions time out."""
    race = game.change.state
    hands = {seat: tuple(range(70 + seat * 50, 120 + seat * 50, 10)) for seat in game.change.wait.seats}
    hands = {seat: (MOVE_1, *hand[1:]) if seat == mover else hand for seat, hand in hands.items()}
    players = {seat: replace(player, hand=hands.get(seat, ())) for seat, player in race.players.items()}
    game.change.state = replace(race, players=players)
    for seat, hand in hands.items():
        game.act(seat, "program", registers=hand, power_down=False)
    while game.view.phase not in ("programming", "finished"):
        game.expire()


def capture_the_flag(code):
    """Seats 0 and 2 are at home in the west."""
    game = start(code, 4, 2, team_game="capture_the_flag")
    yield "placing", game, game.change.wait.seats[0]
    while game.view.phase == "reentering":
        seat = game.change.wait.seats[0]
        game.act(seat, "reenter", at=[23 - seat if seat % 2 else seat, seat], facing="S")
    put(game, 0, FLAGS[1])
    play_turn(game)
    draft_a_step(game, 2)
    yield "carrying", game, 0
    put(game, 0, (17, 7))
    put(game, 1, (18, 7), "W")
    play_turn(game, mover=1)
    put(game, 1, (17, 7))
    play_turn(game)
    put(game, 0, FLAGS[1])
    play_turn(game)
    put(game, 0, (16, 9), "W")
    play_turn(game, mover=0)
    put(game, 2, FLAGS[1])
    play_turn(game)
    put(game, 2, (12, 10), "W")
    play_turn(game, mover=2)
    yield "captured", game, 0


def toggle_boggle(code):
    game = start(code, 6, 3, team_game="toggle_boggle")
    put(game, 0, FLAGS[0])
    put(game, 1, FLAGS[1])
    put(game, 3, (16, 9), "W")
    play_turn(game, mover=3)
    put(game, 1, (22, 1))
    put(game, 0, (10, 2))
    yield "toggling", game, 0
    put(game, 0, FLAGS[1])
    put(game, 2, FLAGS[2])
    play_turn(game)
    yield "toggled", game, 1


def tandem(code):
    game = start(code, 8, 2, team_game="tandem", turn_cap=2)
    put(game, 0, FLAGS[0])
    play_turn(game)
    put(game, 4, (16, 9), "W")
    draft_a_step(game, 4)
    yield "tandem", game, 0
    game.expire()
    while game.change.wait:
        game.expire()
    yield "capped", game, 1


def war_zone(code):
    game = start(code, 4, 1, team_game="war_zone", tricksy=True, option_cards=True)
    yield "tricksy", game, 0
    game.expire()
    yield "war", game, 0


def superbot(code):
    game = start(code, 5, 2, superbot=True)
    first, second, third = (robot.seat for robot in game.view.robots[:3])
    put(game, first, (16, 9))
    put(game, second, (17, 9), "W")
    put(game, third, (20, 1))
    play_turn(game, mover=second)
    game.alter(second, damage=3)
    put(game, third, FLAGS[0])
    play_turn(game)
    yield "superbot", game, third


SCRIPTS = (capture_the_flag, toggle_boggle, tandem, war_zone, superbot)
