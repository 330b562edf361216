"""V2."""

from dataclasses import replace

import pytest

from robotable.core.randomness import Dice
from robotable.rally.option_cards.deck import CARDS
from tests.kit.options import (
    MOVE_3,
    always,
    both_variants,
    cards,
    choose,
    labels,
    offered,
    shooter,
    table,
    target,
)
from tests.kit.rally import GAME, MOVE_1, OPEN, E, RallyPlay, floor, held, robot, start


def face_down(card):
    return replace(held(card), secret=True)


def race(*robots, variant="classic", **parts):
    return table(variant, *robots, course=floor(**parts), secret_options=True)


@both_variants
def test_a_card_is_drawn_face_down_and_only_its_owner_sees_it(variant):
    play = race(robot(2, 2), robot(5, 5), variant=variant, upgrades=[(2, 2)])
    play.edit(option_deck=("mini_howitzer",))
    play.spin()
    assert [(each.card, each.left) for each in play.own(0).fitted] == [("mini_howitzer", 5)]
    assert cards(play.robot(0)) == [None]
    assert "howitzer" not in repr((play.view, play.events, play.own(1)))


@both_variants
def test_it_asks_nothing_until_told_to_and_its_first_use_turns_it_up(variant):
    play = race(robot(2, 5, options=[face_down("brakes")]), robot(9, 9), variant=variant)
    play.program(0, MOVE_1 + 10)
    play.spin()
    assert (play.view.turn, play.robot(0).at, cards(play.robot(0))) == (2, (2, 4), [None])
    always(play, 0, "brakes")
    play.program(0, MOVE_1 + 10)
    play.spin()
    assert (play.robot(0).at, cards(play.robot(0))) == ((2, 4), ["brakes"])


def test_its_owner_may_show_it_in_order_to_be_asked():
    play = race(robot(2, 5, options=[face_down("brakes")]), robot(9, 9))
    assert play.own(0).standing_choices[0].choices[0].label == "Ask me (shows it)"
    always(play, 0, "brakes", value="ask")
    play.program(0, MOVE_1)
    play.spin()
    assert (offered(play), play.events[-1].type) == ((0, "brakes", 1), "option_shown")


def test_fire_control_destroys_one_without_learning_what_it_was():
    play = race(shooter("fire_control"), target(options=[face_down("brakes")]))
    play.spin()
    assert labels(play)[1] == "Face-down card 1"
    asked = play.own(0)
    choose(play, "Face-down card 1")
    assert cards(play.robot(1)) == []
    assert "brakes" not in repr((asked, play.events))


def sights(play, seats):
    return (
        play.view,
        play.wait,
        [play.own(seat) for seat in seats],
        [e for e in play.events if e.audience != 0],
    )


@both_variants
@pytest.mark.parametrize("card", CARDS)
def test_until_a_card_is_used_rivals_cannot_tell_it_from_one_that_never_is(variant, card):
    """Two games side by side, in a scrum. Seat 0's card differs, and everyone does the same in both."""
    first = start(4, seed=card, variant=variant, secret_options=True)
    scrum = {
        seat: replace(each, at=(5 + seat % 2, 13 + seat // 2), facing=each.facing.turned(seat + 1))
        for seat, each in first.state.robots.items()
    }
    plays = []
    for own in (card, "power_down_shield"):
        play = RallyPlay(GAME, GAME.start(first.state.setup.options, range(4), card, 0))
        robots = {**scrum, 0: replace(scrum[0], options=(face_down(own),))}
        robots[1] = replace(
            robots[1], options=(held("ramming_gear" if card != "ramming_gear" else "brakes"),)
        )
        play.edit(robots={seat: robots[seat] for seat in scrum})
        plays.append(play)
    while plays[0].view.turn < 2 and not any(cards(plays[0].robot(0))):
        assert sights(plays[0], [1, 2, 3]) == sights(plays[1], [1, 2, 3])
        seat, dice = plays[1].wait.seats[0], Dice(card, plays[1].wait.key)
        for action in GAME.bots["random"](plays[1].view, plays[1].own(seat), seat, dice).actions:
            for play in plays:
                play.take(GAME.apply(play.state, seat, action, 0))


@pytest.mark.parametrize(
    ("card", "phase"), [(held("fourth_gear"), "trumping"), (face_down("fourth_gear"), "programming")]
)
def test_it_has_no_part_in_who_is_asked_to_trump(card, phase):
    """Only a fourth cell would bring seat 1 into the way of the declared move."""
    play = race(robot(5, 6), robot(1, 5, E, options=[card]), variant="holdem")
    play.program(0, OPEN)
    play.program(1, MOVE_3)
    play.send(0, "declare", card=MOVE_1)
    assert play.view.phase == phase
