"""The variants (V1 to V10). Each is a unit that takes the rules of a table, and gives them back changed."""

from collections.abc import Callable

from robotable.rally.engine.actions import Switches, TableOptions, VariantOption
from robotable.rally.engine.referee import Rules
from robotable.rally.variants import factory_rejects, moving_targets, rotating_boards, simple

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
# The units that a preview heeds. It must not show how a coin will fall.
FORESEEN: tuple[VariantOption, ...] = ("set_to_kill", "moving_targets")


def switches(options: TableOptions) -> Switches:
    """The variants that are on, with their values."""
    return {name: value for name in UNITS if (value := getattr(options, name))}


def varied(rules: Rules, options: TableOptions, names: tuple[VariantOption, ...] = tuple(UNITS)) -> Rules:
    for name in names:
        if getattr(options, name):
            rules = UNITS[name](rules, options)
    return rules
