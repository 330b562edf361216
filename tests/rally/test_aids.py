"""What keeps Hold 'Em moving: pencilled cards, and trump prompts only where they matter."""

from itertools import product
from random import Random

import pytest

from robotable.rally import Course
from robotable.rally.board.cards import DECK
from tests.kit.fuzzing import FACTOR
from tests.kit.holdem_prompts import per_turn
from tests.kit.rally import FLOP, LEFT, MOVE_1, MOVE_2, OPEN, SPIN, E, N, S, W, apart, floor, holdem, robot


def pencils(*cards):
    return [*cards, *[None] * (5 - len(cards))]


def test_pencilled_cards_play_themselves_when_all_goes_as_previewed():
    play = holdem(robot(2, 8), robot(9, 9), course=floor(belts=[(2, 7, E)]))
    play.program(0, OPEN, 500, OPEN, pencils=pencils(MOVE_1, None, MOVE_2))
    play.spin()
    assert (play.view.turn, play.robot(0).at) == (2, (3, 4))
    assert play.own(0).pencils == (None,) * 5


def test_a_pencil_takes_only_a_flop_card():
    play = holdem(*apart(2))
    assert play.refusal(0, "pencil", pencils=pencils(play.own(0).hand[0])) == "not_in_flop"


def test_a_robot_that_was_pushed_is_asked_and_a_timeout_plays_its_pencil():
    play = holdem(robot(5, 5), robot(4, 5, E))
    play.program(0, SPIN, OPEN, pencils=pencils(None, MOVE_2))
    play.program(1, 500)
    assert (play.asked, play.own(0).default_card) == (("declaring", 0), MOVE_2)
    play.expire()
    assert [beat.card for beat in play.told("declared")] == [MOVE_2]


@pytest.mark.parametrize("walls", [[], [(5, 4, N)]], ids=["pushes", "is blocked"])
def test_a_pencil_does_not_play_itself_into_a_rival(walls):
    play = holdem(robot(5, 5), robot(5, 4), course=floor(walls=walls))
    play.program(0, OPEN, pencils=pencils(MOVE_1))
    play.spin()
    assert play.asked == ("declaring", 0)


def test_a_pencil_does_not_play_itself_into_a_laser_that_has_become_fatal():
    course = floor(lasers=[(0, 3, E, 3)])
    play = holdem(robot(5, 5, damage=6), robot(5, 9), course=course)
    play.send(0, "pencil", pencils=pencils(MOVE_1, MOVE_1))
    play.program(1, 500)
    play.expire()
    assert (play.asked, play.view.register, play.robot(0).damage) == (("declaring", 0), 2, 7)


def test_a_pencil_may_be_changed_during_the_turn():
    play = holdem(*apart(2))
    play.program(0, OPEN)
    play.program(1, SPIN, OPEN, pencils=pencils(None, MOVE_2))
    play.send(1, "pencil", pencils=pencils(None, LEFT))
    play.send(0, "declare", card=MOVE_1)
    assert [(beat.seat, beat.card) for beat in play.told("declared")] == [(0, MOVE_1), (1, LEFT)]


def test_each_flop_card_shows_its_result_and_a_timeout_avoids_the_pit():
    play = holdem(robot(5, 5), robot(9, 9), course=floor(pits=[(5, 4)], flags=[(5, 0)]))
    play.program(0, OPEN)
    play.spin()
    choices = [(ghost.card, ghost.facing, ghost.destroyed) for ghost in play.own(0).choices]
    assert choices == list(zip(FLOP, [W, E, N, N], [False, False, True, True], strict=True))
    assert play.own(1).choices == ()
    play.expire()
    assert play.robot(0).lives == 3


def about_to_be_pushed(**habits):
    """Seat 0 declares a move into seat 1, which could step aside first. Seat 2 is far away."""
    play = holdem(robot(4, 5, E), robot(5, 5), robot(9, 9))
    for name, habit in habits.items():
        play.send({"near": 1, "far": 2}[name], "ask_to_trump", when=habit)
    for seat, card in enumerate([OPEN, 500, 510]):
        play.program(seat, card)
    play.send(0, "declare", card=MOVE_1)
    return play


def test_h7_by_default_only_a_robot_with_something_at_stake_is_asked_and_sees_both_outcomes():
    play = about_to_be_pushed()
    outcomes = play.own(1).outcomes
    assert (play.asked, play.own(2).outcomes) == (("trumping", 1), None)
    assert (outcomes.trump[1].at, outcomes.wait[1].at, outcomes.matter) == ((5, 4), (6, 4), True)


def test_h7_always_ask_is_asked_with_nothing_at_stake():
    play = about_to_be_pushed(far="always")
    assert (play.view.awaited, play.own(2).outcomes.matter) == ((1, 2), False)


def test_h7_never_is_not_asked_and_rivals_cannot_tell():
    play = about_to_be_pushed(near="never", far="always")
    assert (play.asked, play.view) == (("trumping", 2), about_to_be_pushed(far="always").view)
    alone = about_to_be_pushed(near="never")
    assert (alone.ran(1), alone.own(1).ask_to_trump) == ([0, 2, 1], "never")


def test_h7_a_trump_far_from_the_declarer_cannot_steal_a_march_on_a_robot_that_is_not_asked():
    play = holdem(robot(0, 0), robot(1, 1), robot(4, 5, E), robot(5, 6))
    play.send(2, "ask_to_trump", when="always")
    for seat, card in enumerate([OPEN, OPEN, 500, 510]):
        play.program(seat, card)
    play.send(0, "declare", card=LEFT)
    assert play.view.awaited == (2, 3)
    assert play.own(3).outcomes.rivals == (2,)


def test_h7_in_a_crush_too_big_to_work_out_every_mover_is_asked():
    play = holdem(*(robot(x, 5, E) for x in range(8)), robot(11, 11))
    for seat in range(8):
        play.program(seat, 500 + 10 * seat if seat else OPEN, *[OPEN] * 4)
    play.spin()
    play.send(0, "declare", card=MOVE_1)
    assert play.view.awaited == tuple(range(1, 8))


def crowded_register(seed, habit):
    """Register 1 on a crowded floor, where each robot wants to trump from some declaration on.

    Gives where it leaves the robots, and the number of trump prompts.
    """
    random = Random(seed)
    cells = random.sample(list(product(range(5), repeat=2)), 9)
    walls = tuple((*random.choice(cells), random.choice([N, E, S, W])) for _ in range(4))
    course = Course(5, 5, walls, pits=(cells[7],), flags=(cells[8], cells[0]))
    seats = range(random.randint(4, 7))
    play = holdem(*(robot(*cells[s], random.choice([N, E, S, W])) for s in seats), course=course, ask=habit)
    cards = random.sample([card for card in DECK if card > 380 and card not in FLOP], 7)
    declarers = random.randint(1, 3)
    picks, eager_from = random.choices(FLOP, k=3), random.choices(range(declarers + 1), k=7)
    for seat in seats:
        play.program(seat, OPEN if seat < declarers else cards[seat], *[OPEN] * 4)
    prompts = 0
    while play.view.register == 1 and play.view.phase in ("declaring", "trumping"):
        seat = play.wait.seats[0]
        if declared := play.view.declared:
            prompts += 1
            play.send(seat, "trump", trump=declared.seat >= eager_from[seat])
        else:
            play.send(seat, "declare", card=picks[seat])
    return [f.condition != "running" or (f.at, f.facing, f.damage) for f in play.view.robots], prompts


def test_h7_no_right_is_lost_a_seat_that_is_not_asked_could_not_have_changed_the_outcome():
    spared = 0
    for seed in range(150 * max(FACTOR, 1)):
        (literal, all_prompts), (aided, prompts) = (crowded_register(seed, h) for h in ("always", "matters"))
        assert aided == literal, f"seed {seed}"
        spared += all_prompts - prompts
    assert spared > 150


def test_the_aids_spare_a_table_of_eight_at_least_70_percent_of_its_prompts():
    without, aided = (per_turn("first-shift", 1, None, aids=aids)["prompts"] for aids in (False, True))
    assert 0 < aided < 0.3 * without
