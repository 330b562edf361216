"""The rules of a table: classic or Hold 'Em, changed by each variant that is switched on (V1 to V10)."""

from collections.abc import Callable
from functools import lru_cache

from robotable.rally.engine.actions import Switches, TableOptions, VariantName, VariantOption
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.state import RaceState
from robotable.rally.holdem.rules import HOLDEM
from robotable.rally.turn.classic import CLASSIC
from robotable.rally.variants import factory_rejects, moving_targets, rotating_boards, simple

VARIANTS: dict[VariantName, Rules] = {"classic": CLASSIC, "holdem": HOLDEM}
# For each variant, the function that changes the rules. They are applied in this order.
UNITS: dict[VariantOption, Callable[[Rules, TableOptions], Rules]] = {
    "turn_seconds": simple.timed_turns,
    "secret_options": simple.secret_options,
    "rotating_boards": rotating_boards.unit,
    "set_to_kill": simple.set_to_kill,
    "factory_rejects": factory_rejects.unit,
    # It replaces a step that Moving Targets adds to, and so comes first.
    "option_world": simple.option_world,
    "moving_targets": moving_targets.unit,
    "starting_option": simple.starting_option,
    "turn_cap": simple.turn_cap,
    "unlimited_lives": simple.unlimited_lives,
}
NEED_CARDS: tuple[VariantOption, ...] = ("secret_options", "option_world", "starting_option")


def switches(options: TableOptions) -> Switches:
    """The variants that are on, with their values."""
    return {name: value for name in UNITS if (value := getattr(options, name))}


@lru_cache(maxsize=256)
def rules_for(options: TableOptions) -> Rules:
    rules = VARIANTS[options.variant]
    for name in switches(options):
        rules = UNITS[name](rules, options)
    return rules


def referee_for(race: RaceState, now: float, playback: bool = True) -> Referee:
    return Referee(race, rules_for(race.setup.options), now, playback)


def _check_hooks() -> None:
    """Apply every variant once, so that a hook on an unknown step fails at import and not at a table."""
    for rules in VARIANTS.values():
        for unit in UNITS.values():
            unit(rules, TableOptions())


_check_hooks()
