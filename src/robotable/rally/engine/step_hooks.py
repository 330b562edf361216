"""How Hold 'Em and the variants change the steps of a turn. Each function returns new rules.

A step that the rules do not have raises `ValueError`. Previews leave hooks out, since one might give away
a secret or a coin toss. Pass `previewed=True` for a hook that players can foresee.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace

from robotable.rally.board.floor import MACHINES
from robotable.rally.engine.referee import Referee, Rules, StepFunction
from robotable.rally.engine.steps import StepId, check_step_id

Work = Callable[[Referee], None]
# A variant that destroys robots in a step of its own has "wrecks" follow it.
_DESTRUCTIVE: tuple[StepId, ...] = ("register", "drive", *MACHINES, "land", "option", "wrecks", "withdrawn")


def with_steps(rules: Rules, steps: Mapping[StepId, StepFunction]) -> Rules:
    """Add steps that the rules do not have yet."""
    if taken := steps.keys() & rules.steps.keys():
        raise ValueError(f"These rules already have the step {min(taken)!r}.")
    return replace(rules, steps={**rules.steps, **steps})


def instead(rules: Rules, name: StepId, step: StepFunction, *, previewed: bool = False) -> Rules:
    """Replace a step, along with any hooks that it has."""
    check_step_id(name, rules.preview_steps if previewed else rules.steps)
    if previewed:
        rules = replace(rules, preview_steps={**rules.preview_steps, name: step})
    return replace(rules, steps={**rules.steps, name: step})


def before(rules: Rules, name: StepId, work: Work, *, previewed: bool = False) -> Rules:
    """Do `work` each time, just before a step."""

    def hooked(usual: StepFunction) -> StepFunction:
        def step(referee: Referee, seat: int, *details: int | str) -> None:
            work(referee)
            usual(referee, seat, *details)

        return step

    return _wrap(rules, name, hooked, previewed)


def after(rules: Rules, name: StepId, work: Work, *, previewed: bool = False) -> Rules:
    """Do `work` straight after a step: before any task that the step has put on the agenda."""

    def hooked(usual: StepFunction) -> StepFunction:
        def step(referee: Referee, seat: int, *details: int | str) -> None:
            usual(referee, seat, *details)
            work(referee)

        return step

    return _wrap(rules, name, hooked, previewed)


def after_losses(rules: Rules, work: Work) -> Rules:
    """Do `work` after each step in which a robot can be destroyed, and when a player leaves."""
    for name in _DESTRUCTIVE:
        rules = after(rules, name, work)
    return rules


def _wrap(
    rules: Rules, name: StepId, hooked: Callable[[StepFunction], StepFunction], previewed: bool
) -> Rules:
    check_step_id(name, rules.preview_steps if previewed else rules.steps)
    if previewed:
        rules = replace(rules, preview_steps={**rules.preview_steps, name: hooked(rules.preview_steps[name])})
    return instead(rules, name, hooked(rules.steps[name]))
