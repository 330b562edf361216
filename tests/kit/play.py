"""One game played through the Game protocol, with no table or server round it."""

from dataclasses import replace

import pytest

from robotable.core.errors import Refusal


class Play:
    def __init__(self, game, step):
        self.game, self.state, self.events, self.now = game, step.state, list(step.events), 0.0

    def take(self, step):
        self.state = step.state
        self.events += step.events
        return step.events

    def send(self, seat, kind, **fields):
        action = self.game.actions.validate_python({"type": kind, **fields})
        return self.take(self.game.apply(self.state, seat, action, self.now))

    def refusal(self, seat, kind, **fields):
        """The code with which the action is refused."""
        with pytest.raises(Refusal) as refused:
            self.send(seat, kind, **fields)
        return refused.value.code

    def expire(self):
        self.now = self.wait.deadline
        return self.take(self.game.expire(self.state, self.now))

    def notify(self, fact):
        return self.take(self.game.notify(self.state, fact, self.now))

    def edit(self, **changes):
        """Arrange what would take too long to reach by play."""
        self.state = replace(self.state, **changes)

    @property
    def view(self):
        return self.game.public_view(self.state)

    def own(self, seat):
        return self.game.private_view(self.state, seat)

    @property
    def wait(self):
        return self.game.waiting(self.state)

    @property
    def asked(self):
        """The phase, and the seats that it waits for."""
        return self.view.phase, *(self.wait.seats if self.wait else ())

    @property
    def clock(self):
        return pytest.approx(self.wait.deadline - self.wait.opens)

    def told(self, *kinds):
        return [event for event in self.events if event.type in kinds]
