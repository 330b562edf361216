"""One game between bots, as a table would run it, with a clock that jumps to whatever is due next."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from robotable.core.errors import Refusal
from robotable.core.game import Bot, Decision, Event, Game, JobDone, Step, Wait
from robotable.core.randomness import Dice
from robotable.simulation.user_bots import MOST_ACTIONS, UserBot

S = TypeVar("S")


@dataclass(frozen=True)
class Moment(Generic[S]):
    """The game after one change. `refused` is the seat whose action the rules turned down instead."""

    now: float
    state: S
    events: tuple[Event, ...] = ()
    refused: int | None = None


class _Table(Generic[S]):
    def __init__(self, game: Game[S], bots: Sequence[Bot], seed: str, state: S) -> None:
        self._game, self._bots, self._seed, self._state = game, bots, seed, state
        self._now = 0.0
        self._results: dict[str, object] = {}
        self._decisions: dict[tuple[str, int], Decision | None] = {}  # None once all has been played.
        self._taken: Counter[tuple[str, int]] = Counter()  # Actions of users' bots, for each question.

    def _take(self, step: Step[S]) -> Moment[S]:
        self._state = step.state
        return Moment(self._now, step.state, step.events)

    def _do_jobs(self) -> Iterator[Moment[S]]:
        """Jobs take no time on this clock. A result is offered for as long as its job is listed."""
        offered = set()
        while job := next((job for job in self._game.jobs(self._state) if job.key not in offered), None):
            offered.add(job.key)
            if job.key not in self._results:
                self._results[job.key] = job.work(*job.arguments, lambda: False)
            step = self._game.notify(self._state, JobDone(job.key, self._results[job.key]), self._now)
            if step.events or step.state != self._state:
                yield self._take(step)

    def _ask(self, wait: Wait) -> None:
        """Each awaited bot decides once for a question, from what it sees when that is put."""
        asked = [(wait.key, seat) for seat in wait.seats]
        self._decisions = {key: self._decisions[key] for key in asked if key in self._decisions}
        if new := [key for key in asked if key not in self._decisions]:
            view = self._game.public_view(self._state)
            for question, seat in new:
                own = self._game.private_view(self._state, seat)
                dice = Dice(self._seed, "bot", question, seat)
                self._decisions[question, seat] = self._bots[seat](view, own, seat, dice)

    def _answer(self, wait: Wait) -> Iterator[Moment[S]]:
        """Play the first decision that is due, or else let the deadline pass."""
        ready = [(made.due(wait), seat, made) for (_, seat), made in self._decisions.items() if made]
        if not ready:
            self._now = max(self._now, wait.deadline)
            yield self._take(self._game.expire(self._state, self._now))
            return
        due, seat, decision = min(ready)
        self._now, self._decisions[wait.key, seat] = max(self._now, due), decision.then
        bot = self._bots[seat]
        for action in decision.actions:
            try:
                step = self._game.apply(self._state, seat, action, self._now)
            except Refusal as refusal:
                if isinstance(bot, UserBot):
                    raise bot.refused(refusal) from None
                yield Moment(self._now, self._state, refused=seat)
                return
            yield self._take(step)
        if isinstance(bot, UserBot) and decision.actions:  # As at a table, it sees the result and may go on.
            self._taken[wait.key, seat] += 1
            if self._taken[wait.key, seat] == MOST_ACTIONS:
                raise bot.fault(f"has sent {MOST_ACTIONS} actions to one question; return None to wait")
            del self._decisions[wait.key, seat]

    def run(self) -> Iterator[Moment[S]]:
        yield from self._do_jobs()
        while wait := self._game.waiting(self._state):
            self._ask(wait)
            yield from self._answer(wait)
            yield from self._do_jobs()


def moments(game: Game[S], options: Any, bots: Sequence[Bot], seed: str) -> Iterator[Moment[S]]:
    """A game with these bots in seats 0, 1 and so on. It may never end, so the caller sets a limit."""
    first = game.start(options, range(len(bots)), seed, 0.0)
    yield Moment(0.0, first.state, first.events)
    yield from _Table(game, bots, seed, first.state).run()
