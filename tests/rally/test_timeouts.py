"""A selected answer is played when the clock runs out, and a player can learn what was played for them."""

from robotable.core.encoding import to_json
from robotable.core.game import Left
from robotable.rally.engine.state import Timeout
from tests.kit.options import after
from tests.kit.rally import GAME, MOVE_2, OPEN, E, S, W, apart, floor, holdem, robot, stage


def select(play, seat, kind, **fields):
    return play.send(seat, "select", answer={"type": kind, **fields})


def refusal(play, seat, kind, **fields):
    return play.refusal(seat, "select", answer={"type": kind, **fields})


def reentering(*others, **options):
    play = stage(robot(5, 5, archive=(2, 2)), robot(11, 11), *others, course=floor(pits=[(5, 4)]), **options)
    play.program(0, 500)
    play.spin()
    assert play.asked == ("reentering", 0)
    return play


def braking():
    play = stage(robot(5, 9, options=["brakes"]), robot(11, 11))
    play.program(0, 500, 510)
    play.spin()
    return play


def test_a_selected_reentry_is_private_survives_a_restart_and_is_played_at_the_timeout():
    play = reentering()
    before = play.view, play.own(1), play.wait
    select(play, 0, "reenter", facing="S")
    assert select(play, 0, "reenter", at=[2, 2], facing="W", power_down=True) == ()
    assert (play.view, play.own(1), play.wait) == before
    play.state = GAME.states.validate_json(to_json(play.state))
    assert b'"selected":{"type":"reenter","facing":"W","at":[2,2],"power_down":true}' in to_json(play.own(0))
    play.expire()
    assert (play.robot(0).facing, play.robot(0).condition) == (W, "down")
    assert (play.own(0).selected, play.own(0).timeouts) == (None, ())


def test_a_selection_is_refused_as_its_answer_would_be():
    play = reentering(factory_rejects=True)
    assert refusal(play, 0, "reenter", at=[9, 9], facing="N") == "illegal_entry"
    assert refusal(play, 0, "reenter", facing="N", power_down=True) == "no_power_down"
    assert refusal(play, 0, "choose", choice=0) == "not_asked"
    assert refusal(play, 0, "declare", card=70) == "no_flop"
    assert refusal(play, 1, "reenter", facing="N") == "not_asked"
    assert refusal(braking(), 0, "choose", choice=2) == "no_such_choice"
    assert refusal(stage(robot(5, 5, damage=1), robot(9, 9)), 0, "power_down", power_down=True) == "not_asked"


def test_a_selection_that_has_become_illegal_gives_way_to_the_default():
    play = reentering(robot(2, 2))
    select(play, 0, "reenter", at=[1, 1], facing="W")
    play.notify(Left(2))
    play.expire()
    assert play.robot(0).at == (2, 2)


def test_a_selected_choice_answers_its_own_offer_and_no_later_one():
    play = braking()
    select(play, 0, "choose", choice=1)
    play.expire()
    assert (after(play, 1, 0).at, play.own(0).selected, play.clock) == ((5, 9), None, 12)
    play.expire()
    assert play.robot(0).at == (5, 8)
    assert play.own(0).timeouts == (Timeout(1, 2, "choosing", card="brakes"),)


def test_a_selection_can_be_taken_back_or_overruled_by_the_answer():
    play = braking()
    select(play, 0, "choose", choice=1)
    play.send(0, "choose", choice=0)
    select(play, 0, "choose", choice=1)
    play.send(0, "select", answer=None)
    play.expire()
    assert play.robot(0).at == (5, 7)


def test_a_selected_declaration_and_trump_are_played():
    play = holdem(robot(3, 5, E), robot(5, 5, S), ask="always")
    play.program(0, OPEN)
    play.program(1, 500)
    select(play, 0, "declare", card=MOVE_2)
    assert play.own(0).default_card == MOVE_2
    play.expire()
    select(play, 1, "trump", trump=True)
    play.expire()
    assert (play.ran(1), after(play, 1, 0).at) == ([1, 0], (5, 5))


def test_a_selected_power_down_is_played():
    play = stage(robot(5, 5, damage=1), robot(9, 9))
    play.program(0, power_down="ask")
    play.spin()
    select(play, 0, "power_down", power_down=True)
    play.expire()
    play.spin()
    select(play, 0, "power_down", power_down=True)
    play.expire()
    assert (play.view.turn, play.robot(0).condition) == (3, "down")


def test_the_view_tells_its_owner_for_one_more_turn_which_registers_got_random_cards():
    play = stage(*apart(2))
    first, second, *_ = play.hold(0)
    play.send(0, "draft", registers=[first, None, second, None, None])
    play.program(1)
    play.expire()
    while play.view.phase != "programming":
        play.expire()
    assert (play.view.turn, play.own(0).timeouts[0]) == (2, Timeout(1, 0, "programming", (2, 4, 5)))
    assert play.own(1).timeouts == ()
    play.spin()
    assert play.own(0).timeouts == ()
