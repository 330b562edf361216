"""The rules of a table: classic or Hold 'Em, changed by each variant that is switched on (V1 to V11)."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from robotable.core.errors import diagnosis
from robotable.rally.engine.actions import Switches, TableOptions, VariantName, VariantOption
from robotable.rally.engine.contest import RACE, Contest
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.state import RaceState
from robotable.rally.holdem.rules import HOLDEM
from robotable.rally.turn.classic import CLASSIC
from robotable.rally.variants import (
    capture_the_flag,
    factory_rejects,
    moving_targets,
    rotating_boards,
    simple,
    superbot,
    tandem,
    teams,
    toggle_boggle,
    tricksy,
    war_zone,
)

Unit = Callable[[Rules, TableOptions], Rules]

VARIANTS: dict[VariantName, Rules] = {"classic": CLASSIC, "holdem": HOLDEM}
# For each variant, the function that changes the rules. They are applied in this order.
UNITS: dict[VariantOption, Unit] = {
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
    "tricksy": tricksy.unit,
}
# The games that change who wins, each with the function that changes its steps. A table plays at most one.
CONTESTS: dict[str, tuple[Contest, Unit]] = {
    "tandem": (tandem.Tandem(), tandem.unit),
    "all_for_one": (teams.TeamContest(), lambda rules, _: rules),
    "capture_the_flag": (capture_the_flag.CaptureTheFlag(), capture_the_flag.unit),
    "toggle_boggle": (toggle_boggle.ToggleBoggle(), toggle_boggle.unit),
    "war_zone": (war_zone.WarZone(), war_zone.unit),
    "superbot": (superbot.SuperBot(), superbot.unit),
}
_SWITCHES: tuple[VariantOption, ...] = (*UNITS, "superbot", "team_game")
NEED_CARDS: tuple[VariantOption, ...] = ("secret_options", "option_world", "starting_option", "tricksy")


def switches(options: TableOptions) -> Switches:
    """The variants that are on, with their values."""
    return {name: value for name in _SWITCHES if (value := getattr(options, name))}


def _game_of(options: TableOptions) -> str | None:
    return "superbot" if options.superbot else options.team_game


def contest_of(options: TableOptions) -> Contest:
    return CONTESTS[game][0] if (game := _game_of(options)) else RACE


def check_combination(options: TableOptions) -> None:
    """Raise `BadInput`, with the reason, for options that cannot be played together."""
    for name in NEED_CARDS:
        if getattr(options, name) and not options.option_cards:
            fault = diagnosis(
                "needs_option_cards", "this variant needs option cards, and option_cards is false"
            )
            raise fault.within(name)
    if options.pace_hours and options.turn_seconds:
        raise diagnosis("two_clocks", "choose either a slow pace or timed turns").within("pace_hours")
    if options.superbot and options.team_game:
        fault = diagnosis("superbot_in_teams", "SuperBot is all against one, so it cannot be played in teams")
        raise fault.within("superbot")
    contest_of(options).check_options(options)


@lru_cache(maxsize=256)
def rules_for(options: TableOptions) -> Rules:
    rules = VARIANTS[options.variant]
    for name, unit in UNITS.items():
        if getattr(options, name):
            rules = unit(rules, options)
    if game := _game_of(options):  # Last, since it adds to steps that the variants replace.
        contest, unit = CONTESTS[game]
        rules = unit(replace(rules, contest=contest), options)
    return rules


def referee_for(race: RaceState, now: float, playback: bool = True) -> Referee:
    return Referee(race, rules_for(race.setup.options), now, playback)


def _check_hooks() -> None:
    """Apply every variant once, so that a hook on an unknown step fails at import and not at a table."""
    for rules in VARIANTS.values():
        for unit in (*UNITS.values(), *(unit for _, unit in CONTESTS.values())):
            unit(rules, TableOptions())


_check_hooks()
