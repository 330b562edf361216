"""The variants that take a few lines each."""

from dataclasses import replace

from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.state import Task
from robotable.rally.engine.step_hooks import after, before, instead
from robotable.rally.option_cards.hooks import draw_option, sites_touched


def timed_turns(rules: Rules, options: TableOptions) -> Rules:
    """Everyone programs against the same clock (V1)."""
    return replace(rules, turn_seconds=options.turn_seconds)


def secret_options(rules: Rules, _: TableOptions) -> Rules:
    """Option cards lie face down until used (V2). `option_cards.secrecy` keeps them out of previews."""
    return replace(rules, options_face_down=True)


def set_to_kill(rules: Rules, _: TableOptions) -> Rules:
    """Robots' lasers do double damage (V4)."""
    return replace(rules, laser_damage=2)


def option_world(rules: Rules, _: TableOptions) -> Rules:
    """Sites give option cards in place of repairs (V6)."""

    def draw_at_sites(referee: Referee, _: int) -> None:
        for seat in referee.robots:
            for site in sites_touched(referee.race, seat):
                for _card in range(2 if site in referee.course.upgrades else 1):
                    draw_option(referee, seat)

    return replace(instead(rules, "sites", draw_at_sites), sites_repair=False)


def starting_option(rules: Rules, _: TableOptions) -> Rules:
    """Each robot draws an option card (V8). This is before the first deal, which a card may change."""

    def draw_one_each(referee: Referee) -> None:
        for seat in referee.robots if not referee.race.turn else ():
            draw_option(referee, seat)

    return before(rules, "turn", draw_one_each)


def turn_cap(rules: Rules, options: TableOptions) -> Rules:
    """The race ends after so many turns (V9). The last has no clean-up, which could change nothing."""

    def clean_up_or_stop(referee: Referee, seat: int) -> None:
        if referee.race.turn != options.turn_cap:
            rules.steps["clean_up"](referee, seat)
            return
        referee.set(capped=True)
        referee.show("capped", always=True)
        referee.perform(Task("finish"))

    return instead(rules, "clean_up", clean_up_or_stop)


def unlimited_lives(rules: Rules, _: TableOptions) -> Rules:
    """Being destroyed costs no life (V10)."""

    def spare_everyone(referee: Referee) -> None:
        for seat in referee.robots:
            referee.set_robot(seat, mortal=False)

    return after(rules, "set_up", spare_everyone)
