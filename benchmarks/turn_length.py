"""How long a RoboRally turn takes from Done to the next deal, for one person among medium bots.

The clock is simulated. The table's options are the defaults, and so is the course if it has docks enough.
The person chooses as the medium bot does, is the last to press Done, and watches all the playback at normal
speed. In Hold 'Em they pencil a flop card into every open register, as tapping one does, so they are asked
only when something has upset it, or when a trump matters.
Turns in which they have no cards to program are left out, and so is a game's last.

python -m benchmarks.turn_length [--games N] [--table holdem:4 ...] [--answer-seconds S] [--no-pencils]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import fmean, quantiles

from robotable.core.game import Decision, Event, Wait
from robotable.core.randomness import Dice
from robotable.rally.engine.actions import DEFAULT_COURSE, Commit
from robotable.rally.engine.events import Beat, TurnBegan
from robotable.rally.engine.state import RaceState
from tests.kit.holdem_prompts import pencils
from tests.kit.rally import GAME

PERSON = 0
MOST_TURNS = 30
TABLES = ("holdem:4", "holdem:8", "holdem:12", "classic:4", "classic:8")  # Classic seats at most 8.
MOVES, REVEALS, FACTORY, BOTS, OWN = PARTS = ("Moves", "Reveals", "Other playback", "Bots", "The person")


@dataclass(frozen=True)
class Habits:
    answer_seconds: float
    bot_seconds: float
    pencils: bool


class Stopwatch:
    """Follows what the person's screen shows, and notes what each second of a turn is spent on."""

    def __init__(self) -> None:
        self.turns: list[Counter[str]] = []
        self._turn: Counter[str] | None = None
        self._shown_until = 0.0

    def start(self, now: float) -> None:
        self._turn, self._shown_until = Counter(), now

    def follow(self, seat: int, now: float, events: tuple[Event, ...]) -> None:
        """Take what came of a seat's action. The screen has waited for it if playback had run out."""
        self._spend(OWN if seat == PERSON else BOTS, max(0, now - self._shown_until))
        for event in events:
            if isinstance(event, Beat):
                part = MOVES if event.drive else REVEALS if event.type == "reveal" else FACTORY
                self._spend(part, event.seconds)
            elif isinstance(event, TurnBegan) and self._turn is not None:
                self.turns.append(self._turn)
                self._turn = None

    def _spend(self, part: str, seconds: float) -> None:
        self._shown_until += seconds
        if self._turn is not None:
            self._turn[part] += seconds


def _decide(race: RaceState, wait: Wait, seat: int, habits: Habits) -> Decision:
    view, own = GAME.public_view(race), GAME.private_view(race, seat)
    decision = GAME.bots["medium"](view, own, seat, Dice(race.setup.seed, wait.key, seat))
    if seat != PERSON:
        return decision
    answer = Decision(decision.actions, habits.answer_seconds)
    *others, last = answer.actions
    if isinstance(last, Commit) and view.flop:
        marks = (last.pencils or pencils(view, race.robots[seat], last)) if habits.pencils else None
        return replace(answer, actions=(*others, last.model_copy(update={"pencils": marks})))
    return answer


def turns_of_a_game(table: str, seed: str, habits: Habits) -> Iterator[Counter[str]]:
    variant, seats = table.split(":")
    roomy = (name for name in (DEFAULT_COURSE, *GAME.courses) if len(GAME.courses[name].docks) >= int(seats))
    race = GAME.start(
        GAME.options({"variant": variant, "course": next(roomy)}), range(int(seats)), seed, 0
    ).state
    stopwatch, now, key, asked_at = Stopwatch(), 0.0, "", 0.0
    while (wait := GAME.waiting(race)) and race.turn <= MOST_TURNS:
        if wait.key != key:
            key, asked_at = wait.key, now
        seat = max(wait.seats)  # The person answers last.
        decision = _decide(race, wait, seat, habits)
        now = max(now, asked_at + habits.bot_seconds, decision.due(wait))
        for action in map(GAME.actions.validate_python, decision.actions):
            if seat == PERSON and isinstance(action, Commit):
                stopwatch.start(now)
            step = GAME.apply(race, seat, action, now)
            race = step.state
            stopwatch.follow(seat, now, step.events)
    return iter(stopwatch.turns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=20, help="for each row; by default 20")
    parser.add_argument("--table", action="append", choices=TABLES, help="by default all")
    parser.add_argument(
        "--answer-seconds", type=float, default=4, help="for each of the person's answers; by default 4"
    )
    parser.add_argument(
        "--bot-seconds", type=float, default=0.1, help="for a bot to work out an answer; by default 0.1"
    )
    parser.add_argument("--no-pencils", action="store_true", help="the person declares every flop card")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    habits = Habits(arguments.answer_seconds, arguments.bot_seconds, not arguments.no_pencils)
    heads = ("Table", "Turns", "Mean seconds", "Nine in ten within", *PARTS)
    print("|", " | ".join(heads), "|\n" + "|---" * len(heads) + "|")
    for table in arguments.table or TABLES:
        turns = [turn for n in range(arguments.games) for turn in turns_of_a_game(table, str(n), habits)]
        totals = [sum(turn.values()) for turn in turns]
        parts = (fmean(turn[part] for turn in turns) for part in PARTS)
        seconds = (f"{each:.1f}" for each in (fmean(totals), quantiles(totals, n=10)[-1], *parts))
        print("|", " | ".join((table, str(len(turns)), *seconds)), "|", flush=True)


if __name__ == "__main__":
    main()
