"""Hanging a variant's work on the steps of a turn, by their names."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.steps import StepId

Work = Callable[[Referee], None]


def instead(rules: Rules, **steps: Any) -> Rules:
    """Replace steps, or add new ones."""
    return replace(rules, steps={**rules.steps, **steps})  # type: ignore[dict-item]


def _around(rules: Rules, name: StepId, first: Work | None, last: Work | None) -> Rules:
    usual = rules.steps.get(name)
    if usual is None:  # A preview has only the steps of a register phase.
        return rules

    def step(referee: Referee, seat: int, *details: int | str) -> None:
        if first:
            first(referee)
        usual(referee, seat, *details)
        if last:
            last(referee)

    return instead(rules, **{name: step})


def before(rules: Rules, name: StepId, work: Work) -> Rules:
    return _around(rules, name, work, None)


def after(rules: Rules, name: StepId, work: Work) -> Rules:
    """`work` is done at once: before any task that the step has put on the agenda."""
    return _around(rules, name, None, work)
