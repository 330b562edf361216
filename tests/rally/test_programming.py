"""The set-up, the deal, programming and its timer (R1 to R8)."""

from collections import Counter
from itertools import groupby

import pytest

from robotable.core.errors import BadInput
from robotable.core.game import MoreTime
from robotable.rally import Course
from robotable.rally.board.cards import DECK, KINDS
from robotable.rally.game import Rally
from tests.kit.rally import GAME, SPIN, E, N, S, apart, cards_of, floor, robot, stage, start


def test_r1_a_cell_under_a_flag_keeps_working():
    play = stage(robot(2, 3), robot(8, 8), course=floor(flags=[(2, 2), (11, 0)], belts=[(2, 2, E)]))
    play.program(0, 500)
    play.spin()
    assert (play.robot(0).at, play.robot(0).flags) == ((3, 2), 0)


def test_r1_a_cell_has_one_kind_of_floor():
    with pytest.raises(BadInput, match="two kinds of floor"):
        floor(pits=[(1, 1)], belts=[(1, 1, N)])


def test_r2_the_deck_has_84_cards_of_seven_kinds():
    assert tuple(range(10, 850, 10)) == DECK
    assert Counter(KINDS[card] for card in DECK) == {
        **{"U-Turn": 6, "Rotate Left": 18, "Rotate Right": 18, "Back Up": 6},
        **{"Move 1": 18, "Move 2": 12, "Move 3": 6},
    }


def test_r3_robots_start_whole_on_their_docks():
    view = start(8).view
    for shown, (x, y, _) in zip(view.robots, view.course.docks, strict=True):
        assert (shown.at, shown.archive, shown.facing) == ((x, y), (x, y), N)
        assert (shown.damage, shown.lives, shown.flags) == (0, 3, 0)


def test_r3_a_random_player_takes_dock_1_and_the_rest_follow_clockwise():
    orders = {tuple(f.seat for f in start(3, seed=str(seed)).view.robots) for seed in range(20)}
    assert orders == {(0, 1, 2), (1, 2, 0), (2, 0, 1)}


def test_r3_two_to_eight_play_and_a_fourth_life_needs_five():
    assert GAME.table_size(GAME.options({"course": "rush-hour"})) == (2, 8)
    assert GAME.table_size(GAME.options({"lives": 4})) == (5, 8)
    assert {robot.lives for robot in start(5, lives=4).view.robots} == {4}


def test_r3_a_fourth_life_is_refused_on_a_course_too_small_for_five():
    game = Rally({"duel": Course(4, 4, flags=((0, 0),), docks=((1, 3, N), (2, 3, N)))})
    assert game.table_size(game.options({"course": "duel"})) == (2, 2)
    with pytest.raises(BadInput, match="lives"):
        game.options({"course": "duel", "lives": 4})


@pytest.mark.parametrize("given", [{"course": "nowhere"}, {"timer": 0}, {"lives": 5}, {"varient": "x"}, []])
def test_bad_options_are_refused(given):
    with pytest.raises(BadInput):
        GAME.options(given)


def test_r4_a_variants_rule_beats_the_general_one():
    hands = [len(start(variant=variant).own(0).hand) for variant in ("classic", "holdem")]
    assert hands == [9, 5]


def test_r5_a_turn_is_deal_program_announce_five_registers_and_clean_up():
    play = stage(robot(2, 2, damage=1), robot(5, 5), course=floor(repairs=[(2, 2)]))
    play.program(0, power_down=True)
    play.spin()
    steps = play.told("turn", "programmed", "announced", "reveal", "repairs")
    assert [step.type for step in steps] == [
        *("turn", "programmed", "announced"),
        *["reveal"] * 5,
        *("repairs", "turn"),
    ]


def test_r14_a_register_is_reveal_cards_express_belts_pushers_gears_lasers_sites():
    course = floor(
        express=[(1, 4, E)],
        belts=[(2, 4, E)],
        pushers=[(3, 4, S, (1,))],
        gears=[(3, 5, "left")],
        lasers=[(0, 5, E, 1)],
        flags=[(3, 5), (11, 0)],
    )
    play = stage(robot(1, 5), robot(9, 9), course=course)
    play.program(0, 500)
    play.spin()
    first = [kind for kind, _ in groupby(e.type for e in play.events if getattr(e, "register", 0) == 1)]
    assert first == ["reveal", "card", "express", "belts", "pushers", "gears", "lasers", "touch"]


@pytest.mark.parametrize("damage", range(10))
def test_r6_a_hand_is_nine_cards_less_damage_and_never_holds_a_locked_card(damage):
    locked = (10, 20, 30, 40, 50)[: max(0, damage - 4)]
    play = stage(robot(0, 0, damage=damage, locked=locked), *apart(7))
    assert [len(play.own(seat).hand) for seat in (0, 1)] == [9 - damage, 9]
    assert cards_of(play.state) == list(DECK)


def test_r6_a_hand_is_told_only_to_its_owner():
    play = start(3)
    assert {e.audience: e.hand for e in play.told("dealt")} == {s: play.own(s).hand for s in range(3)}
    assert play.own(7) is None


def test_r6_each_turn_and_each_seed_has_its_own_shuffle():
    play = stage(*apart(2))
    first = play.own(0).hand
    play.spin()
    assert play.own(0).hand != first
    assert start(seed="a").own(0).hand == start(seed="a").own(0).hand != start(seed="b").own(0).hand


def test_r6_an_empty_deck_is_rebuilt_from_the_discards():
    play = stage(robot(2, 2, announced=True), robot(5, 5), course=floor(lasers=[(0, 2, E, 1)]))
    play.edit(deck=(), discards=play.state.deck)
    play.spin()
    assert play.robot(0).registers[4] in DECK
    assert cards_of(play.state) == list(DECK)


@pytest.mark.parametrize(
    ("registers", "code"),
    [
        ([100, 110, 120, 130], "incomplete_program"),
        ([100, 110, None, 130, 140], "incomplete_program"),
        ([100, 110, 120, 130, 130], "card_used_twice"),
        ([100, 110, 120, 130, 135], "not_in_hand"),
        ([100, 110, 120, 130, 0], "not_in_hand"),
        ([100, 110, 120, 130, "open"], "no_flop"),
    ],
)
def test_r7_a_program_is_one_hand_card_in_every_register(registers, code):
    play = stage(*apart(2))
    play.hold(0, 100, 110, 120, 130, 140)
    assert play.refusal(0, "program", registers=registers) == code


def test_r7_a_rivals_card_cannot_be_played():
    play = start()
    assert play.refusal(0, "program", registers=play.own(1).hand[:5]) == "not_in_hand"


def test_r7_done_is_final_and_the_program_stays_secret():
    play = stage(*apart(2))
    cards = play.hold(0)
    [loaded] = play.send(0, "program", registers=cards)
    assert (loaded.audience, loaded.registers) == (0, tuple(cards))
    assert (play.own(0).program, play.own(0).hand) == (tuple(cards), ())
    assert play.robot(0).registers == (None,) * 5
    assert {play.refusal(0, kind, registers=cards) for kind in ("program", "draft")} == {"not_asked"}


def test_r7_a_robot_with_nothing_to_program_is_done_from_the_start():
    play = stage(robot(0, 0, damage=9, locked=(10, 20, 30, 40, 50)), robot(1, 1, announced=True), *apart(2))
    assert play.asked == ("programming", 2, 3)


def test_classic_has_none_of_the_actions_of_hold_em():
    play = start()
    assert play.refusal(0, "declare", card=10) == play.refusal(0, "trump", trump=True) == "no_flop"
    assert play.refusal(5, "program", registers=[]) == "not_playing"


@pytest.mark.parametrize(("options", "seconds"), [({}, 30), ({"timer": 7}, 7)])
def test_r8_the_timer_starts_when_one_player_is_left(options, seconds):
    play = stage(*apart(3), **options)
    play.now = 10
    play.program(0)
    assert play.wait.deadline == 300
    play.now = 50
    play.program(1)
    assert play.wait.deadline == 50 + seconds
    play.now = 55
    play.send(2, "draft", registers=[None] * 5)
    assert play.wait.deadline == 50 + seconds


def test_r8_a_lone_programmers_time_runs_from_the_deal():
    play = stage(robot(1, 1, announced=True), robot(2, 2))
    assert (play.asked, play.clock) == (("programming", 1), 30)


def test_r8_five_minutes_end_programming_however_many_are_not_done():
    play = stage(*apart(3))
    play.now = 290
    play.program(0)
    assert play.wait.deadline == 300
    play.expire()
    assert [beat.seat for beat in play.told("timed_out")] == [1, 2]


def test_r8_the_timer_never_runs_past_the_five_minutes():
    play = stage(*apart(2))
    play.now = 290
    play.program(0)
    assert play.wait.deadline == 300


def test_pitfall_r8_two_placed_cards_stay_and_the_timeout_does_the_rest():
    play = stage(robot(2, 2), robot(8, 8))
    hand = [*play.hold(0, 100, 110, 120, 130, 140, 150, 160, 170, 180)]
    play.send(0, "draft", registers=[None, 180, None, 100, None])
    assert play.own(0).draft == (None, 180, None, 100, None)
    play.program(1)
    play.expire()
    ran = [beat.card for beat in play.told("card") if beat.seat == 0]
    assert (ran[1], ran[3]) == (180, 100)
    assert len(set(ran) & set(hand)) == 5
    assert ran[::2] != [110, 120, 130]


def test_r8_a_timeout_leaves_locked_registers_alone():
    play = stage(robot(2, 2, damage=6, locked=(10, 20)), robot(8, 8))
    play.hold(0, SPIN, SPIN, SPIN)
    play.program(1)
    play.expire()
    assert [beat.card for beat in play.told("card") if beat.seat == 0][3:] == [10, 20]


def test_the_host_can_add_time():
    play = start()
    key = play.wait.key
    play.notify(MoreTime(60))
    assert (play.wait.deadline, play.wait.key) == (360, key)


def test_a_clock_starts_when_the_playback_before_it_ends():
    play = stage(*apart(2))
    play.spin()
    assert play.wait.opens == pytest.approx(sum(getattr(event, "seconds", 0) for event in play.events))
    assert play.wait.opens > 5
    assert play.clock == 300


def test_a_turn_that_nobody_programs_does_not_cut_the_playback_before_it():
    play = stage(robot(2, 2, damage=1), robot(5, 5, damage=1))
    for seat in (0, 1):
        play.program(seat, power_down=True)
    assert play.asked == ("waking", 0, 1)
    assert play.wait.opens == pytest.approx(sum(getattr(event, "seconds", 0) for event in play.events))


def test_players_who_program_during_the_playback_do_not_wait_for_it():
    play = stage(robot(2, 2, damage=1), robot(5, 5))
    play.spin()
    play.program(0, power_down="ask")
    play.spin()
    assert play.asked == ("announcing", 0)
    assert play.wait.opens <= 1


def test_the_ghost_follows_a_draft_and_warns_of_a_pit():
    play = stage(robot(2, 5), robot(8, 8), course=floor(belts=[(2, 4, E)], pits=[(3, 3)]))
    play.send(0, "draft", registers=play.hold(0, 500, 510))
    ghosts = [(ghost.via, ghost.at, ghost.destroyed) for ghost in play.own(0).ghost]
    assert ghosts == [((2, 4), (3, 4), False), ((3, 3), (3, 3), True)]


def test_a_table_may_switch_the_ghost_off():
    play = stage(*apart(2), ghost=False)
    play.send(0, "draft", registers=play.hold(0))
    assert play.own(0).ghost == ()
