"""How option cards ask: clocks, defaults, standing choices, and what the Hold 'Em aids make of them."""

import re
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

from robotable.rally import Course
from robotable.rally.board.cards import DECK
from robotable.rally.option_cards.deck import CARDS, DECIDERS
from tests.kit.options import after, always, choose, offered
from tests.kit.players import any_program
from tests.kit.rally import FLOP, GAME, MOVE_1, MOVE_2, OPEN, SPIN, E, N, S, W, floor, holdem, robot, stage


def braking():
    play = stage(robot(5, 9, options=["brakes"]), robot(11, 11))
    play.program(0, 500, 510, 520, 530, 540)
    play.spin()
    return play


def test_an_offer_has_a_clock_and_only_its_seat_sees_or_answers_it():
    play = braking()
    assert (play.asked, play.view.deciding, play.clock, play.own(1).offer) == (
        ("choosing", 0),
        "brakes",
        12,
        None,
    )
    assert play.refusal(1, "choose", choice=0) == "not_asked"
    assert [play.refusal(0, "choose", choice=choice) for choice in (-1, 2)] == ["no_such_choice"] * 2


def test_a_player_who_lets_two_offers_in_a_row_run_out_keeps_their_setting_and_gets_a_short_clock():
    play = braking()
    play.expire()
    choose(play, "Move 1")
    play.expire()
    assert (offered(play), play.clock) == ((0, "brakes", 4), 12)
    play.expire()
    assert (offered(play), play.clock) == ((0, "brakes", 5), 6)
    play.expire()
    assert (play.view.turn, play.robot(0).at, play.own(0).standing_choices[0].current) == (
        2,
        (5, 4),
        "ask",
    )


def test_a_standing_choice_is_private_checked_and_kept_from_turn_to_turn():
    play = stage(robot(5, 9, options=["brakes", "extra_memory"]), robot(11, 11))
    assert play.refusal(0, "standing_choice", card="brakes", value="sometimes") == "no_such_choice"
    assert play.refusal(0, "standing_choice", card="extra_memory", value="always") == "no_such_choice"
    assert play.refusal(1, "standing_choice", card="brakes", value="always") == "option_unavailable"
    before = play.view, play.own(1)
    assert play.send(0, "standing_choice", card="brakes", value="always") == ()
    assert (play.view, play.own(1)) == before
    play.spin()
    current = {each.card: each.current for each in play.own(0).standing_choices}
    assert current == {"brakes": "always", "armour": "locks", "forfeit": "ask"}


def test_every_unit_that_asks_has_a_standing_choice_for_an_absent_player():
    asking = [unit for unit in DECIDERS.values() if "ask" in unit.standing]
    assert len(asking) == 17
    assert all(unit.unattended in unit.standing.keys() - {"ask", "trouble", "locks"} for unit in asking)


def test_the_manual_lists_every_card_with_its_standing_choices_in_order():
    manual = (Path(__file__).parents[3] / "docs/reference/option-cards.md").read_text("utf-8")
    rows = re.findall(r"^\| R\d+ \| ([^|]+) `(\w+)` \|.*\|([^|]*)\|$", manual, re.MULTILINE)
    listed = {card: (name, re.findall(r"`(\w+)`", choices)) for name, card, choices in rows}
    assert listed == {unit.id: (unit.name, list(unit.standing)) for unit in DECIDERS.values()}


def test_a_ghost_in_the_middle_of_a_register_does_not_ride_the_belt_twice():
    play = stage(
        robot(2, 5, S, options=["pressor_beam"]), robot(5, 6), course=floor(belts=[(5, 6, N), (5, 5, N)])
    )
    play.spin()
    assert offered(play) == (0, "pressor_beam", 1)
    assert [(ghost.register, ghost.at) for ghost in play.own(1).ghost[:1]] == [(2, (5, 4))]


def test_a_ghost_counts_the_coat_and_the_arm():
    course = floor(lasers=[(0, 5, E, 2)], flags=[(6, 6), (0, 0)])
    play = stage(robot(5, 5, options=["ablative_coat", "mechanical_arm"]), robot(11, 11), course=course)
    play.send(0, "draft", registers=play.hold(0))
    assert [(ghost.damage, ghost.flags) for ghost in play.own(0).ghost[:3]] == [(0, 1), (1, 1), (3, 1)]


def test_with_nobody_about_a_ghost_comes_true_whatever_cards_are_held():
    course, gone = GAME.courses["long-haul"], robot(0, 0, lives=0, wreck=1)
    cells = [cell for cell in product(range(course.width), range(course.height)) if not course.deadly(cell)]
    for seed in range(80):
        random = Random(seed)
        owner = robot(
            *random.choice(cells), random.choice([N, E, S, W]), options=random.sample(list(CARDS), 15)
        )
        play = stage(owner, gone, course=course)
        for each in play.own(0).standing_choices:
            always(play, 0, each.card, value=random.choice(each.choices).value)
        plan = any_program(random, play.view, play.own(0))
        play.send(0, "draft", **plan)
        ghosts = play.own(0).ghost
        play.send(0, "program", **plan)
        while play.view.deciding:
            play.send(0, "choose", choice=play.own(0).offer.default)
        figures = [after(play, ghost.register, 0) for ghost in ghosts]
        came = [(f.at, f.facing, f.damage, f.flags, f.condition == "destroyed") for f in figures]
        assert came == [(g.at, g.facing, g.damage, g.flags, g.destroyed) for g in ghosts], f"seed {seed}"
        assert len(ghosts) == 5 or ghosts[-1].destroyed


def facing_a_gear(*habits):
    """Seat 0 declares a move that seat 2's Move 3 crosses only in Fourth Gear."""
    play = holdem(robot(5, 4, S), robot(11, 11), robot(1, 5, E, options=["fourth_gear"]))
    always(play, 2, *habits)
    for seat, card in enumerate([OPEN, SPIN, 790]):
        play.program(seat, card)
    play.send(1, "ask_to_trump", when="always")
    play.send(0, "declare", card=MOVE_1)
    return play


def test_h7_a_trump_that_matters_only_with_an_option_is_offered_with_that_outcome():
    outcomes = facing_a_gear().own(2).outcomes
    assert (outcomes.matter, outcomes.using) == (True, ("fourth_gear",))
    assert (outcomes.trump[2].at, outcomes.wait[2].at) == ((5, 6), (5, 5))


def test_h7_stakes_do_not_give_away_a_rivals_standing_choice():
    asking, decided = facing_a_gear(), facing_a_gear("fourth_gear")
    assert (asking.view, asking.own(1)) == (decided.view, decided.own(1))


def test_h7_a_far_off_controller_is_asked_when_its_copy_could_get_out_of_the_way():
    play = holdem(robot(3, 5, E), robot(11, 11), robot(5, 5))
    for seat, card in enumerate([OPEN, 500, SPIN]):
        play.program(seat, card)
    play.edit(robots={**play.state.robots, 2: replace(play.state.robots[2], controller=1)})
    play.send(0, "declare", card=MOVE_2)
    outcomes = play.own(1).outcomes
    assert (play.asked, outcomes.trump[2].at, outcomes.wait[2].at) == (("trumping", 1), (5, 4), (6, 4))


def crowded_register(seed, habit):
    """Register 1 on a crowded floor, with options that change moves. Gives the robots and the prompts."""
    random = Random(seed)
    cells = random.sample(list(product(range(5), repeat=2)), 8)
    walls = tuple((*random.choice(cells), random.choice([N, E, S, W])) for _ in range(3))
    course, seats = (
        Course(5, 5, walls, pits=(cells[6],), flags=(cells[7], cells[0])),
        range(random.randint(3, 5)),
    )
    owners = {
        card: random.choice(seats) for card in ("brakes", "fourth_gear", "reverse_gear", "ramming_gear")
    }
    robots = [
        robot(*cells[seat], random.choice([N, E, S, W]), options=[c for c in owners if owners[c] == seat])
        for seat in seats
    ]
    play = holdem(*robots, course=course, ask=habit)
    cards = random.sample([card for card in DECK if card > 380 and card not in FLOP], 5)
    declarers = random.randint(1, 2)
    picks, eager_from = random.choices(FLOP, k=2), random.choices(range(declarers + 1), k=5)
    for card in list(owners)[:3]:
        always(play, owners[card], card, value=random.choice(["always", "never"]))
    for seat in seats:
        play.program(seat, OPEN if seat < declarers else cards[seat], *[OPEN] * 4)
    staged = dict(play.state.robots)
    staged[seats[-1]] = replace(staged[seats[-1]], controller=random.choice([None, *seats[:-1]]))
    staged[1] = replace(staged[1], damage=random.choice([0, 9]) if declarers == 1 else 0)
    if staged[seats[-1]].controller == 2 and seed % 2:
        staged[2] = replace(staged[2], wreck=1, options=())
    play.edit(robots=staged)
    prompts = 0
    while play.view.register == 1 and play.wait:
        seat = play.wait.seats[0]
        if play.view.phase == "trumping":
            prompts += 1
            play.send(seat, "trump", trump=play.view.declared.seat >= eager_from[seat])
        elif play.view.phase == "declaring":
            play.send(seat, "declare", card=picks[seat])
        else:
            play.expire()
    return [f.condition != "running" or (f.at, f.facing, f.damage) for f in play.view.robots], prompts


def test_h7_no_right_is_lost_when_options_change_moves():
    spared = 0
    for seed in range(250):
        (literal, all_prompts), (aided, prompts) = (crowded_register(seed, h) for h in ("always", "matters"))
        assert aided == literal, f"seed {seed}"
        spared += all_prompts - prompts
    assert spared > 100
