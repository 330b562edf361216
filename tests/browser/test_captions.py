"""RoboRally's captions say what the referee's events say, also for events that an earlier release stored."""

import re

import pytest

from robotable.core.plain import plain_events, plain_view
from robotable.rally.board.layout import Layout
from tests.kit.browser import PHONE
from tests.kit.options import (
    BACK_UP,
    MOVE_3,
    TURN_LEFT,
    TURN_RIGHT,
    alone,
    always,
    choose,
    paired,
    shooter,
    target,
    volley,
)
from tests.kit.rally import E, N, S, W, floor, robot, stage
from tests.kit.staged_game import NAMES

CAPTIONS = """async ([course, events, names, viewer]) => {
  const { loadCatalogues } = await import("/web/shell/catalogues.js");
  await loadCatalogues(["rally/table", "rally/setup", "rally/content"]);
  const { caption } = await import("/web/rally/captions.js");
  const { sceneAt } = await import("/web/rally/story.js");
  const first = { course, turn: 0, register: 0, robots: [], flop: [], button: null };
  return events.map((_, index) => caption(sceneAt(first, events, index + 1), names, viewer));
}"""


@pytest.fixture
def told(device):
    """Gives the captions of register 1's beats of some types, as "title | detail"."""
    phone = device(PHONE)
    phone.open("/")

    def captions(play, *kinds, events=None, viewer=None):
        events = events or plain_events(play.events)
        course = plain_view(play.view.course, None)
        lines = phone.page.evaluate(CAPTIONS, [course, events, NAMES, viewer])
        return [
            re.sub("[\u2068\u2069]", "", " | ".join(line)).removesuffix(" | Turn 1, register 1")
            for event, line in zip(events, lines, strict=True)
            if event["type"] in kinds and event["register"] == 1
        ]

    return captions


def ran(card, *options, turn=None, others=(), **parts):
    """Ada runs a card from 5, 5, facing north, and uses every option that she can."""
    play = stage(robot(5, 5, options=options), robot(11, 11), *others, course=floor(**parts))
    always(play, 0, *(option for option in options if option in ("brakes", "fourth_gear", "reverse_gear")))
    if turn:
        paired(play, 0, card, turn)
    else:
        play.program(0, card)
    play.spin()
    return play


def test_a_move_is_told_as_it_happened(told):
    pinned = {"others": [robot(5, 4)], "walls": [(5, 3, N)]}
    moves = {
        "Ada: Move 2 (680)": ran(680),
        "Ada: Move 1 (500), stopped by a wall": ran(500, walls=[(5, 5, N)]),
        "Ada: Move 2 (680), stopped by a wall after 1 cell": ran(680, walls=[(5, 4, N)]),
        "Ada: Move 3 (790) | Ada falls into a pit.": ran(MOVE_3, pits=[(5, 4)]),
        "Ada: Move 3 (790), pushing Cyrille, stopped by Cyrille after 1 cell"
        " | A robot cannot be pushed through a wall.": ran(MOVE_3, **pinned),
        "Ada: Brakes (500), standing still": ran(500, "brakes"),
        "Ada: Fourth Gear (790), 4 cells ahead": ran(MOVE_3, "fourth_gear"),
        "Ada: Reverse Gear (430), 2 cells back": ran(BACK_UP, "reverse_gear"),
        "Ada: Crab Legs (500), 1 cell to the left": ran(500, "crab_legs", turn=TURN_LEFT),
        "Ada: Crab Legs (500), stopped by a wall": ran(500, "crab_legs", turn=TURN_RIGHT, walls=[(5, 5, E)]),
        "Ada: Dual Processor (500), only a left turn": ran(500, "dual_processor", turn=TURN_LEFT),
        "Ada: Dual Processor and Fourth Gear (790), 3 cells ahead, then a right turn": ran(
            MOVE_3, "dual_processor", "fourth_gear", turn=TURN_RIGHT
        ),
    }
    assert [told(play, "card")[0] for play in moves.values()] == list(moves)
    assert told(ran(680, "ramming_gear", **pinned), "rammed", "drove_on") == [
        "Cyrille takes 1 damage from Ada’s Ramming Gear",
        "Ada drives on, stopped by Cyrille | A robot cannot be pushed through a wall.",
    ]

    def stored_by_an_earlier_release(play):
        events = [{key: e[key] for key in e if key != "drive"} for e in plain_events(play.events)]
        return told(play, "card", events=events)[0]

    assert stored_by_an_earlier_release(ran(500, "brakes")) == "Ada: Brakes (500), without moving"
    assert stored_by_an_earlier_release(ran(500, "crab_legs", turn=TURN_LEFT)) == "Ada: Crab Legs (500)"
    assert stored_by_an_earlier_release(ran(500, **pinned)) == "Ada: Move 1 (500), pushing Cyrille"


def test_moves_shown_together_are_told_together_with_the_viewers_first(told):
    play = ran(680, others=[robot(8, 8)], walls=[(5, 4, N)])
    assert told(play, "card")[-1] == (
        "Register 1: 3 robots move at once"
        " | Ada (Move 2, into a wall), Bo (Rotate Left) and Cyrille (Rotate Left)."
    )
    assert told(play, "card", viewer=0)[-1] == (
        "Ada: Move 2 (680), stopped by a wall after 1 cell"
        " | At the same time: Bo (Rotate Left) and Cyrille (Rotate Left)."
    )
    crowd = ran(680, others=[robot(x, x) for x in (1, 2, 7, 8, 9)])
    assert told(crowd, "card")[-1].endswith("and 2 more.")


def test_a_volley_names_its_shooters_and_amounts(told):
    doomed = robot(5, 5, W, damage=9, locked=[100, 120, 140, 160, 180])
    play = volley(shooter("double_barreled_laser"), doomed, lasers=[(5, 0, S, 1)])
    assert told(play, "lasers") == ["Bo takes 1 damage from a board laser and 2 from Ada | Bo is destroyed."]

    def queue(count, **parts):
        """Each robot turns to look at the next."""
        return volley(*(robot(x, 5, S) for x in range(count)), **parts)

    assert told(queue(4), "lasers", viewer=3) == [
        "Dagny takes 1 damage from Cyrille | Bo takes 1 from Ada. Cyrille takes 1 from Bo."
    ]
    assert told(queue(6, lasers=[(0, 0, S, 1)]), "lasers") == [
        "Ada takes 1 damage from a board laser"
        " | Bo takes 1 from Ada. Cyrille takes 1 from Bo. 2 more robots are hit."
    ]

    play = volley(shooter("pressor_beam"), target(), walls=[(5, 5, E)])
    choose(play, "Shove away")
    assert told(play, "shove_blocked") == ["Pressor Beam cannot move Bo | A wall is in the way."]


def test_flags_that_share_a_cell_are_told_apart(told):
    def arrival(flags, scored):
        printed = floor(flags=[(x, 0) for x in range(len(flags))])
        play = stage(robot(5, 5, flags=scored), robot(11, 11), course=printed)
        play.edit(layout=Layout(flags=tuple(flags)))  # As the belts of Moving Targets may leave them.
        play.program(0, 500)
        play.spin()
        return play

    both = arrival([(0, 0), (5, 4), (5, 4), (1, 1)], 1)
    assert told(both, "touch", "early_flag") == ["Ada reaches flag 2!"]
    assert told(arrival([(5, 4), (0, 0), (5, 4)], 1), "early_flag") == [
        "Flag 3 does not count for Ada yet | Flags go in order, and flag 2 comes first."
    ]
    events = plain_events(both.events)
    touch = next(index for index, event in enumerate(events) if event["type"] == "touch")
    events.insert(touch + 1, events[touch] | {"type": "early_flag", "seat": 0, "robots": []})  # As 0.2 did.
    assert told(both, "early_flag", events=events) == [
        "Flag 3 does not count for Ada yet | Only one flag counts in each register."
    ]

    reaching = alone("mechanical_arm", course=floor(flags=[(5, 4), (0, 0)]))
    reaching.spin()
    assert told(reaching, "option")[0].startswith("Ada reaches flag 1 with Mechanical Arm! |")
