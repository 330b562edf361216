"""A whole race between bots, with the log that a table would keep of it."""

from robotable.core.encoding import to_json
from robotable.core.randomness import Dice
from robotable.rally.coach.jobs import Analysis, analyse
from robotable.rally.engine.actions import Action
from robotable.rally.engine.state import RaceState
from tests.kit.rally import GAME


class LoggedRace:
    def __init__(self, levels: list[str], seed: str = "coach", **options: object) -> None:
        step = GAME.start(GAME.options(options), range(len(levels)), seed, 0)
        self.race, self.events = step.state, list(step.events)
        self.answers: list[tuple[RaceState, int, Action]] = []  # Each with the race that it was sent to.
        while self.race.question:
            seat = self.race.question.seats[0]
            views = GAME.public_view(self.race), GAME.private_view(self.race, seat)
            for action in GAME.bots[levels[seat]](*views, seat, Dice(seed, len(self.events))).actions:
                if action.type != "standing_choice":  # The log does not have those.
                    self.answers.append((self.race, seat, action))
                    step = GAME.apply(self.race, seat, action, 0)
                    self.race = step.state
                    self.events += step.events

    def analysis(self, seat: int = 0) -> Analysis:
        setup = GAME.states.dump_json(self.race, include={"setup"}).decode()
        analysis = analyse(setup, to_json([e for e in self.events if e.audience in (None, seat)]), seat)
        assert analysis
        return analysis
