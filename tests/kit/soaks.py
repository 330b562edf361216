"""Seeded RoboRally games between bots, checked after every action. The benchmarks play thousands."""

from collections import Counter
from collections.abc import Mapping, Sequence

from robotable.core.game import Step
from robotable.core.randomness import Dice
from robotable.rally.board.cards import DECK
from robotable.rally.board.course import Course
from robotable.rally.board.robot import occupants
from robotable.rally.courses import shipped_courses
from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.events import Beat
from robotable.rally.engine.state import RaceState
from robotable.rally.game import FEWEST_ROBOTS, Rally
from robotable.rally.option_cards.deck import CARDS
from robotable.rally.option_cards.hooks import draw_option
from robotable.rally.variants import UNITS, VARIANTS, referee_for
from robotable.rally.variants.results import winners
from robotable.simulation.clock import moments
from tests.kit.rally import cards_of, option_cards_of

SIZES = [
    (name, players)
    for name, variant in VARIANTS.items()
    for players in range(FEWEST_ROBOTS, variant.most_robots + 1)
]
_VALUES = {"turn_seconds": 120, "turn_cap": 5}
VARIANT_TABLES = {name: {name: _VALUES.get(name, True)} for name in UNITS}
VARIANT_TABLES["all but the cap"] = {name: _VALUES.get(name, True) for name in UNITS if name != "turn_cap"}
VARIANT_TABLES["none"] = {}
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


def _checked_moments(game, options, levels, players, seed):
    """Each moment of a game. The seats take the bots' `levels` in turn."""
    bots = [game.bots[levels[seat % len(levels)]] for seat in range(players)]
    actions = Counter()
    for moment in moments(game, options, bots, str(seed)):
        race = moment.state
        actions[race.turn] += 1
        assert moment.refused is None, f"seat {moment.refused} was refused"
        assert race.turn <= MOST_TURNS and actions[race.turn] <= MOST_ACTIONS_A_TURN, "the game does not end"
        assert not any(map(race.course.deadly, occupants(race.robots))), "a robot stands over a pit"
        assert cards_of(race) == list(DECK), "a program card is lost or doubled"
        assert option_cards_of(race) == sorted(CARDS), "an option card is lost or doubled"
        yield moment


def option_game(number):
    """Game `number`. Counts its turns, each card's uses, and the questions about each."""
    rounds, table = divmod(number, len(SIZES))
    (variant, players), game = SIZES[table], GAMES[rounds % len(GAMES)]
    courses = [name for name, course in game.courses.items() if len(course.docks) >= players]
    options = game.options(
        {"variant": variant, "course": courses[rounds // len(GAMES) % len(courses)], "ghost": False}
    )
    counts, asked = Counter[str](), 0
    # Easy bots are the quickest that finish, and a random one brings surprises.
    for moment in _checked_moments(game, options, ("easy", "easy", "random"), players, number):
        race = moment.state
        counts["actions"] += 1
        for beat in moment.events:
            if isinstance(beat, Beat) and beat.option:
                counts[f"used {beat.option}" if beat.type == "option" else beat.type] += 1
        if race.offer and race.questions != asked:
            asked = race.questions
            counts[f"asked {race.offer.card}"] += 1
    counts.update(games=1, turns=race.turn, won=any(robot.place for robot in race.robots.values()))
    return counts


def variant_game(table, variant, course, seed, players=None):
    """One game with the options of `VARIANT_TABLES[table]`. Counts its turns and its beats."""
    game = GAMES[0]
    options = game.options({"variant": variant, "course": course, "ghost": False, **VARIANT_TABLES[table]})
    most = min(6, game.table_size(options)[1])
    players = players or Dice(str(seed), "players").choice(range(FEWEST_ROBOTS, most + 1))
    counts = Counter[str]()
    for moment in _checked_moments(game, options, ("medium", "easy", "easy"), players, seed):
        counts.update(beat.type for beat in moment.events if isinstance(beat, Beat))
    counts.update(games=1, turns=moment.state.turn, won=bool(winners(moment.state)))
    return counts
