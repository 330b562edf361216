"""The working copy of a match, on which the rules make the changes of one action."""

from dataclasses import replace
from typing import Any

from robotable.core.errors import Refusal
from robotable.core.game import Event, Step
from robotable.ricochet.game.match import Match, Phase

SOLVER_SECONDS = 8  # The longest that a table waits for a chip to be chosen, or a route judged.

_PHASES: dict[Phase, str] = {
    "dealing": "The next chip is being chosen.",
    "thinking": "The hourglass has not been turned yet.",
    "bidding": "The hourglass is running.",
    "demonstrating": "A route is being shown.",
    "judging": "A route is being checked against par.",
    "review": "The round is over.",
    "finished": "The game is over.",
}


class Referee:
    """Collects the changes and events of one action. The match that it was given is never altered."""

    def __init__(self, match: Match, now: float) -> None:
        self.match = match
        self.now = now
        self.options = match.setup.options
        self.events: list[Event] = []

    @property
    def elapsed(self) -> float:
        """The seconds since the chip was turned up."""
        return round(max(0, self.now - self.match.turned), 1)

    def step(self) -> Step[Match]:
        return Step(self.match, tuple(self.events))

    def set(self, **changes: Any) -> None:
        self.match = replace(self.match, **changes)

    def set_player(self, seat: int, **changes: Any) -> None:
        self.set(players={**self.match.players, seat: replace(self.match.players[seat], **changes)})

    def enter(self, phase: Phase, seconds: float, delay: float = 0) -> None:
        """Ask a new question, whose clock starts after `delay`."""
        opens = self.now + delay
        self.set(phase=phase, opens=opens, deadline=opens + seconds, questions=self.match.questions + 1)
        self.set(done=(), cutoff=None, demonstrator_away=False)

    def add_time(self, seconds: float) -> None:
        cutoff = self.match.cutoff
        self.set(deadline=self.match.deadline + seconds, cutoff=None if cutoff is None else cutoff + seconds)

    def require(self, *phases: Phase) -> None:
        if self.match.phase not in phases:
            raise Refusal("wrong_phase", f"Not now. {_PHASES[self.match.phase]}", case=self.match.phase)
