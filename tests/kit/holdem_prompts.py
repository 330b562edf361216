"""Counts the prompts that block eight bots in Hold 'Em, with and without pencils and sparing trump prompts.

`share` is the chance in 100 that a register is left open. None leaves that to the medium bot.
"""

from collections import Counter
from collections.abc import Iterator

from robotable.core.randomness import Dice
from robotable.rally.board.distance import standing
from robotable.rally.board.robot import Robot
from robotable.rally.engine.actions import Action, AskToTrump, Commit, Pencil
from robotable.rally.engine.state import RaceState
from robotable.rally.turn.forecast import try_card
from robotable.rally.views.race_views import PrivateView, PublicView
from tests.kit.rally import GAME

PLAYERS = 8
MOST_TURNS = 40


def program(view: PublicView, own: PrivateView, robot: Robot, share: int, dice: Dice) -> Commit:
    """Each register in turn gets the best card: of the flop if it is left open, and else of the hole."""
    hand, cards = list(own.hand), list[int | None]()
    for register, free in enumerate(own.programmable):
        if not free:
            cards.append(None)
            continue
        choices = view.flop if dice.below(100) < share or not hand else hand
        ends = {card: try_card(view.course, {0: robot}, 0, register, card)[0] for card in choices}
        best = min(ends, key=lambda card: standing(view.course, ends[card]))
        robot, hand = ends[best], [card for card in hand if card != best]
        cards.append(None if best in view.flop else best)
    return Commit(registers=tuple(cards))


def pencils(view: PublicView, robot: Robot, cards: Commit | None) -> tuple[int | None, ...]:
    """For each open register, the flop card that ends nearest the flag if nobody interferes."""
    chosen: list[int | None] = [None] * len(robot.registers)
    for register in [each for each in range(len(chosen)) if each not in robot.locks]:
        card = cards.registers[register] if cards else None
        choices = [card] if isinstance(card, int) else view.flop
        ends = {card: try_card(view.course, {0: robot}, 0, register, card)[0] for card in choices}
        best = min(ends, key=lambda card: standing(view.course, ends[card]))
        robot, chosen[register] = ends[best], best if best in view.flop else None
    return tuple(chosen)


def _views(race: RaceState, seat: int) -> tuple[PublicView, PrivateView]:
    own = GAME.private_view(race, seat)
    assert own
    return GAME.public_view(race), own


def _answer(race: RaceState, seat: int, share: int | None, aids: bool) -> Iterator[Action]:
    (view, own), dice = _views(race, seat), Dice(race.setup.seed, race.turn, seat)
    for action in map(GAME.actions.validate_python, GAME.bots["medium"](view, own, seat, dice).actions):
        if isinstance(action, Commit):
            plan = action if share is None else program(view, own, race.robots[seat], share, dice)
            marks = (plan.pencils or pencils(view, race.robots[seat], plan)) if aids else None
            yield plan.model_copy(update={"pencils": marks, "power_down": action.power_down})
        elif aids or not isinstance(action, Pencil):
            yield action


def _pencil_without_cards(race: RaceState) -> RaceState:
    """A robot with 5 damage has no program to send, and pencils while the others program."""
    for seat in range(PLAYERS):
        view, own = _views(race, seat)
        if race.robots[seat].running and not own.hand:
            race = GAME.apply(race, seat, Pencil(pencils=pencils(view, race.robots[seat], None)), 0).state
    return race


def play(course: str, seed: str, share: int | None, *, aids: bool) -> Counter[str]:
    """Counts turns, the prompts of each phase, and the times that the table stops."""
    options = GAME.options({"variant": "holdem", "course": course, "option_cards": False})
    race = GAME.start(options, range(PLAYERS), seed, 0).state
    for seat in range(PLAYERS):
        race = GAME.apply(race, seat, AskToTrump(when="matters" if aids else "always"), 0).state
    counts, key, turn = Counter[str](), None, 0
    while (wait := GAME.waiting(race)) and race.turn <= MOST_TURNS:
        if aids and race.turn != turn:
            race = _pencil_without_cards(race)
        phase, turn = GAME.public_view(race).phase, race.turn
        counts[phase] += 1
        counts["stops"] += phase in ("declaring", "trumping") and wait.key != key
        key = wait.key
        for action in _answer(race, wait.seats[0], share, aids):
            race = GAME.apply(race, wait.seats[0], action, 0).state
    counts["turns"] = turn
    return counts


def per_turn(course: str, games: int, share: int | None, *, aids: bool) -> dict[str, float]:
    counts = sum((play(course, str(seed), share, aids=aids) for seed in range(games)), Counter[str]())
    counts["prompts"] = counts["declaring"] + counts["trumping"]
    return {name: counts[name] / counts["turns"] for name in ("declaring", "trumping", "prompts", "stops")}
