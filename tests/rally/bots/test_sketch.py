"""The bots' fast simulation agrees with the referee, on small crowded courses with every element."""

from collections import Counter
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from robotable.core.grid import DIRECTIONS
from robotable.rally.board.cards import DECK, KINDS
from robotable.rally.board.floor import start_register
from robotable.rally.board.movement import run_card
from robotable.rally.bots.chart import Chart
from robotable.rally.bots.evaluation import Appraiser
from robotable.rally.bots.search import RegisterChoices, search
from robotable.rally.bots.situation import Situation
from robotable.rally.bots.sketch import Pawn, Sketch
from robotable.rally.turn import register_phase
from robotable.rally.turn.forecast import try_card
from robotable.rally.variants import referee_for
from tests.kit.elements import jumble
from tests.kit.rally import FLOP, apart, floor, robot, stage


def pawn_of(chart, each):
    facing = DIRECTIONS.index(each.facing)
    return Pawn(chart.cell(each.at), facing, chart.cell(each.archive), each.damage, each.flags, each.down)


def seen(chart, pawn):
    """Of a robot that has left the course, only its flags count."""
    return pawn.flags if chart.deadly[pawn.cell] else replace(pawn, spare=0)


def refereed(chart, each):
    return pawn_of(chart, each) if each.on_course else each.flags


def after_the_cards(race, robots, register):
    """The robots once the game's own referee has run the rest of a register."""
    agenda = tuple(register_phase.AFTER_CARDS)
    race = replace(race, robots=robots, register=register, agenda=agenda, question=None)
    return referee_for(race, 0).run().state.robots


def test_several_robots_end_each_register_as_the_referee_has_them():
    tables = [stage(*apart(7), option_cards=False, set_to_kill=on) for on in (False, True)]
    lasers = [Situation(table.view, table.own(0), 0, wary=True).laser for table in tables]
    assert lasers == [1, 2]
    fates = Counter()
    for seed in range(800):
        random, table, laser = Random(seed), tables[seed % 2], lasers[seed % 2]
        course, safe = jumble(random, random.choice([4, 5, 7]))
        race, chart = replace(table.state, setup=replace(table.state.setup, course=course)), Chart(course)
        robots = {
            seat: robot(*at, random.choice(DIRECTIONS), damage=random.randrange(8), down=seat == 0)
            for seat, at in enumerate(random.sample(safe, 7))
        }
        pawns = [pawn_of(chart, each) for each in robots.values()]
        sketch = Sketch(chart, pawns, laser)
        for register in range(5):
            robots = start_register(course, robots, register)
            sketch.start_register(register)
            for seat in random.sample(range(1, 7), 6):
                card = random.choice(DECK)
                robots = run_card(course.during(register), robots, seat, card)
                sketch.run_card(pawns[seat], card)
            robots = after_the_cards(race, robots, register)
            sketch.finish_register(register)
            assert [seen(chart, p) for p in pawns] == [refereed(chart, r) for r in robots.values()], seed
        fates.update("won" if r.place else "lost" if r.wreck else "racing" for r in robots.values())
    assert min(fates["won"], fates["lost"], fates["racing"]) > 10


@pytest.mark.parametrize("flop", [False, True], ids=["classic", "holdem"])
def test_the_search_ends_each_program_as_the_referee_has_it(flop):
    for seed in range(50):
        random = Random(seed)
        course, safe = jumble(random, 6)
        chart, cards = Chart(course), random.sample(DECK, 9)
        start = robot(*random.choice(safe), random.choice(DIRECTIONS), damage=random.randrange(5))
        pawn, piles = pawn_of(chart, start), (cards[:5], cards[5:]) if flop else (cards, ())
        judge = Appraiser(chart, pawn, 3, "classic", wary=True)
        programs = search(judge, pawn, [RegisterChoices(hand=True, flop=flop)] * 5, *piles)
        for index in [programs.best(), *random.choices(range(len(programs.worth)), k=15)]:
            plan = programs.plan(index)
            end = replace(start, registers=tuple(None if play.open else play.card for play in plan))
            for register, play in enumerate(plan):
                card = None if end.locked_empty(register) else play.card
                end, _ = try_card(course, {0: end}, 0, register, card)
            assert seen(chart, programs.ends.pawn(index)) == refereed(chart, end), seed


def test_the_search_tries_every_distinct_program_once_around_any_lock():
    chart, hand = Chart(floor()), (840, 680, 510, 500, 430, 120, 100, 90, 20, 10)
    pawn = pawn_of(chart, robot(5, 5))
    judge = Appraiser(chart, pawn, 3, "classic", wary=True)

    def tried(slots, *piles):
        programs = search(judge, pawn, slots, *piles)
        plans = [programs.plan(index) for index in range(len(programs.worth))]
        held = [[play.card for play in plan if not play.open] for plan in plans]
        assert all(len(set(cards)) == len(cards) for cards in held)
        return sorted(tuple((KINDS[play.card], play.open) for play in plan) for plan in plans)

    def kinds(programs):
        return sorted({tuple((KINDS[card], card in FLOP) for card in cards) for cards in programs})

    free, either = RegisterChoices(hand=True), RegisterChoices(hand=True, flop=True)
    around = ((a, 790, b, c, d) for a, b, c, d in permutations(hand, 4))
    assert tried([free, RegisterChoices(790), free, free, free], hand) == kinds(around)
    assert tried([either] * 3, hand[2:5], FLOP) == kinds(permutations([*hand[2:5], *FLOP * 3], 3))
