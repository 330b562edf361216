"""A table that plays a set of puzzles, or on its host's own board (Q17)."""

from dataclasses import replace

import pytest

from robotable import BadInput
from robotable.ricochet import Board, Puzzle, Solution, Target, deal, to_code, to_json
from robotable.simulation.clock import moments
from tests.kit.ricochet import GAME, SHORTEST, start

FIRST = Puzzle(Board(4, 4), {"red": (0, 0)}, Target((3, 3), "red"))
UNSOLVABLE = Puzzle(Board(3, 3), {"green": (0, 0)}, Target((1, 1), "any"))
LAST = Puzzle(
    Board(7, 5, ((5, 3, "E"),), barriers=((2, 2, "/", "red"),)),
    {"black": (0, 0), "blue": (6, 1)},
    Target((0, 4), "black"),
    True,
)
SET = "\n".join(map(to_json, [FIRST, UNSOLVABLE, FIRST, LAST]))
WALLED_OFF = Puzzle(Board(6, 6, tuple((3, y, "E") for y in range(6))), {"red": (5, 5)}, Target((3, 0), "red"))


def test_a_set_is_played_in_order_and_each_puzzle_once():
    play = start(puzzles=SET, optimum_min=9)
    assert (play.view.puzzle.as_puzzle(), play.view.chips_left) == (FIRST, 4)
    play.win(1, SHORTEST)
    play.solver_says(Solution("optimal", SHORTEST))
    play.expire()
    assert play.view.puzzle.as_puzzle() == UNSOLVABLE
    play.solver_says(Solution("unsolvable"))
    play.expire()
    assert play.view.puzzle.as_puzzle() == FIRST
    play.everyone("skip")
    play.expire()
    assert (play.view.puzzle.as_puzzle(), play.view.chips_left) == (LAST, 1)
    play.expire()
    assert (play.view.phase, play.view.winners) == ("finished", (1,))


def test_nothing_that_is_shown_depends_on_a_later_puzzle():
    def shown(later):
        first = GAME.start(GAME.options({"puzzles": to_json(FIRST) + to_json(later)}), [0], "seed", 0)
        review = GAME.expire(first.state, 1000)
        return [
            (step.events, GAME.public_view(step.state), GAME.private_view(step.state, 0))
            for step in (first, review)
        ]

    assert shown(LAST) == shown(UNSOLVABLE)


def test_the_tables_rule_applies_to_every_puzzle():
    assert start(puzzles=to_json(FIRST), must_ricochet=True).view.puzzle == replace(
        start(puzzles=SET).view.puzzle, must_ricochet=True
    )


def test_a_printed_board_keeps_its_destinations():
    puzzle = deal(seed=1)
    view = start(board=to_code(puzzle)).view
    assert (view.puzzle.as_puzzle().board, len(view.destinations)) == (puzzle.board, 17)
    assert puzzle.target in [Target(each.at, each.color) for each in view.destinations]


def test_a_home_made_board_gets_chips_in_its_corners_and_robots_within_reach():
    view = start(board=to_json(WALLED_OFF)).view
    assert {each.at for each in view.destinations} == {(0, 0), (3, 0), (0, 5), (3, 5)}
    assert [x < 4 for x, _ in view.robots.values()] == 5 * [True]


@pytest.mark.parametrize(
    ("options", "case"),
    [
        ({"puzzles": SET, "mode": "ladder"}, "set_on_ladder"),
        ({"puzzles": SET, "board": to_code(FIRST)}, "set_and_board"),
        ({"puzzles": ""}, "no_puzzle"),
        ({"puzzles": f"{to_code(FIRST)}\n" * 101}, "set_too_long"),
        ({"puzzles": to_code(replace(FIRST, robots={"red": (3, 3)}))}, "set_needs_no_move"),
        ({"board": SET}, "several_puzzles"),
        ({"board": to_code(replace(UNSOLVABLE, board=Board(2, 4)))}, "board_too_small"),
    ],
)
def test_what_cannot_be_played_is_refused_in_the_lobby(options, case):
    with pytest.raises(BadInput) as caught:
        GAME.options(options)
    assert caught.value.params["case"] == case


@pytest.mark.parametrize(
    "options",
    [
        *({"puzzles": SET, "mode": mode, "par": True} for mode in ("classic", "race", "solo")),
        *(
            {"board": to_code(WALLED_OFF), "mode": mode, "rounds": 3}
            for mode in ("classic", "race", "solo", "ladder")
        ),
        {"board": to_code(UNSOLVABLE)},
    ],
    ids=lambda options: f"{next(iter(options))}-{options.get('mode')}",
)
def test_bots_play_it_to_the_end(options):
    levels = ["hard"] if options.get("mode") == "solo" else ["easy", "hard", "match"]
    *_, last = moments(GAME, GAME.options(options), [GAME.bots[level] for level in levels], "seed")
    assert last.state.phase == "finished"
    assert any(player.chips for player in last.state.players.values())
    assert GAME.states.validate_json(GAME.states.dump_json(last.state)) == last.state
