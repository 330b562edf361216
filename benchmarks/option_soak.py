"""Seeded bot games with option cards, over both variants and every table size, checked after every action.

A game fails if it raises, if a bot is refused or leaves a question to its clock, if a program card or an
option card is lost, or if it does not end. In two games of three each robot starts with cards in hand.

python benchmarks/option_soak.py [--games N] [--first N]
"""

import argparse
import sys
import time
import traceback
from collections import Counter
from collections.abc import Mapping, Sequence

from robotable.core.game import Step
from robotable.rally.board.cards import DECK
from robotable.rally.board.course import Course
from robotable.rally.courses import shipped_courses
from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.events import Beat
from robotable.rally.engine.state import RaceState
from robotable.rally.game import FEWEST_ROBOTS, VARIANTS, Rally, referee_for
from robotable.rally.option_cards.deck import CARDS, DECIDERS
from robotable.rally.option_cards.hooks import draw_option
from robotable.simulation.clock import moments

TABLES = [
    (name, players)
    for name, variant in VARIANTS.items()
    for players in range(FEWEST_ROBOTS, variant.most_robots + 1)
]
LEVELS = (
    "easy",
    "easy",
    "random",
)  # By seat, over and over. The quickest that finish, and one for surprises.
MOST_TURNS = 300
MOST_ACTIONS_A_TURN = 1000


class Equipped(Rally):
    """RoboRally in which each robot has drawn `cards` option cards by its first program."""

    def __init__(self, courses: Mapping[str, Course], cards: int) -> None:
        super().__init__(courses)
        self.cards = cards

    def start(self, options: TableOptions, seats: Sequence[int], seed: str, now: float) -> Step[RaceState]:
        first = super().start(options, seats, seed, now)
        referee = referee_for(first.state, now)
        for seat in [*seats] * self.cards:
            draw_option(referee, seat)
        drawn = referee.run()
        return Step(drawn.state, first.events + drawn.events)


class _AlwaysAnswered(Equipped):
    def expire(self, state: RaceState, now: float) -> Step[RaceState]:
        raise AssertionError(f"no bot answered {state.question}")


GAMES = [_AlwaysAnswered(shipped_courses(), cards) for cards in (0, 1, 3)]


def check_cards(race: RaceState) -> None:
    cards = [*race.deck, *race.discards, *race.flop]
    options = [*race.option_deck, *race.option_discards]
    for seat, robot in race.robots.items():
        cards += [*race.players[seat].hand, *race.players[seat].spare, *filter(None, robot.registers)]
        cards += [pair.card for pair in robot.pairs if pair]
        cards += [held.stored for held in robot.options if held.stored]
        options += [held.card for held in robot.options]
    assert sorted(cards) == list(DECK), "a program card is lost or doubled"
    assert sorted(options) == sorted(CARDS), "an option card is lost or doubled"


def play(number: int) -> Counter[str]:
    """Game `number`. Counts its turns, each card's uses, and the questions about each."""
    rounds, table = divmod(number, len(TABLES))
    (variant, players), game = TABLES[table], GAMES[rounds % len(GAMES)]
    courses = [name for name, course in game.courses.items() if len(course.docks) >= players]
    options = game.options(
        {"variant": variant, "course": courses[rounds // len(GAMES) % len(courses)], "ghost": False}
    )
    bots = [game.bots[LEVELS[seat % len(LEVELS)]] for seat in range(players)]
    counts, actions, asked = Counter[str](), Counter[int](), 0
    for moment in moments(game, options, bots, str(number)):
        race = moment.state
        actions[race.turn] += 1
        assert moment.refused is None, f"seat {moment.refused} was refused"
        assert race.turn <= MOST_TURNS and actions[race.turn] <= MOST_ACTIONS_A_TURN, "the game does not end"
        check_cards(race)
        for beat in moment.events:
            if isinstance(beat, Beat) and beat.option:
                counts[f"used {beat.option}" if beat.type == "option" else beat.type] += 1
        if race.offer and race.questions != asked:
            asked = race.questions
            counts[f"asked {race.offer.card}"] += 1
    counts.update(
        games=1, turns=race.turn, actions=actions.total(), won=any(r.place for r in race.robots.values())
    )
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="the number, and seed, of the first game")
    arguments = parser.parse_args()
    counts, failed = Counter[str](), []
    for number in range(arguments.first, arguments.first + arguments.games):
        try:
            counts += play(number)
        except Exception:
            failed.append(number)
            print(f"Game {number} failed.\n{traceback.format_exc()}", file=sys.stderr)
        if (number + 1) % 100 == 0:
            print(f"{number + 1} games, {time.process_time():.0f} s of CPU", file=sys.stderr)
    print("| Card | Uses | Questions |\n|---|---|---|")
    for unit in sorted(DECIDERS.values(), key=lambda unit: unit.name):
        uses = f"{counts[f'used {unit.id}']:,}" if unit.id in CARDS else ""
        print(f"| {unit.name} | {uses} | {counts[f'asked {unit.id}']:,} |")
    unused = [card for card in CARDS if not counts[f"used {card}"]]
    print(
        *(
            f"{name} {counts[name]:,}"
            for name in ("games", "won", "turns", "actions", "option_drawn", "armour")
        ),
        sep=", ",
    )
    print(f"{time.process_time():.0f} s of CPU; failed: {failed or 'none'}; unused: {unused or 'none'}")
    sys.exit(bool(failed or unused))


if __name__ == "__main__":
    main()
