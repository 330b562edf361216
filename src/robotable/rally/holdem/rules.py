"""Texas Hold 'Em: hole cards, the flop, the Button, declaring and trumping (H1 to H11)."""

from dataclasses import replace

from robotable.core.errors import Refusal
from robotable.rally.board.cards import EMPTY, with_card
from robotable.rally.engine.actions import AskToTrump, Commit, Declare, Draft, Pencil, StandingChoice, Trump
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.state import Declaration, RaceState, Task
from robotable.rally.engine.step_hooks import after, with_steps
from robotable.rally.holdem.button import needs_flop, next_holder
from robotable.rally.holdem.pencils import pencil_in, pencil_that_holds
from robotable.rally.holdem.trumps import concerns
from robotable.rally.option_cards.offers import set_standing_choice
from robotable.rally.option_cards.secrecy import known_to
from robotable.rally.turn import cleanup, register_phase, sequence
from robotable.rally.turn.forecast import foresee
from robotable.rally.turn.register_phase import eligible, running

DECLARE_SECONDS = 20
TRUMP_SECONDS = 12


def _give_out_button(referee: Referee) -> None:
    """The robot on the first dock starts with the Button (H1)."""
    referee.set(button=next(iter(referee.robots)))


def _deal_flop(referee: Referee) -> None:
    """Turn up the cards that everyone shares (H2)."""
    referee.set(flop=tuple(sorted(referee.draw(referee.rules.flop_size))))


def _discard_flop(referee: Referee) -> None:
    """The pencils and the declared cards refer to the flop, and so go with it."""
    for seat in referee.robots:
        referee.set_robot(seat, played=EMPTY)
        pencil_in(referee, seat, EMPTY)
    referee.discard(referee.race.flop)
    referee.set(flop=())


def _drop_declaration(referee: Referee) -> None:
    referee.set(declaration=None)


def _move_button(referee: Referee, *, holder_first: bool) -> None:
    holder = next_holder(referee.race, holder_first=holder_first)
    if holder != referee.race.button:
        referee.set(button=holder)
        referee.show("button", holder)


def _place_button(referee: Referee) -> None:
    """Give the Button to the first robot that needs the flop, starting with its holder (H4)."""
    _move_button(referee, holder_first=True)


def _call_holder(referee: Referee) -> None:
    """Have the Button's holder declare. Flop users act one at a time, before the others (H4, H5)."""
    _place_button(referee)
    race = referee.race
    if race.button is None or not needs_flop(race, race.button, race.register):
        return
    referee.do_next(Task("trump_window"), Task("run_declared", race.button), Task("revealed"))
    if card := pencil_that_holds(referee.rules, race, race.button):
        _announce_card(referee, race.button, card)
    else:
        referee.ask("declaring", [race.button], DECLARE_SECONDS)


def _announce_card(referee: Referee, seat: int, card: int) -> None:
    referee.set(declaration=Declaration(seat, card))
    referee.set_robot(seat, played=with_card(referee.robots[seat].played, referee.race.register, card))
    referee.answered(seat)
    referee.show("declared", seat, card)


def _declare(referee: Referee, seat: int, action: Declare) -> None:
    """Take the holder's choice of a flop card (H5, H8)."""
    referee.require_asked(seat, "declaring")
    if action.card not in referee.race.flop:
        raise Refusal("not_in_flop", f"Card {action.card} is not in the flop.")
    _announce_card(referee, seat, action.card)


def default_card(rules: Rules, race: RaceState, seat: int) -> int:
    """What a timeout declares: the selected or pencilled card, or the safe one nearest the flag."""
    if isinstance(selected := race.players[seat].selected, Declare):
        return selected.card
    standing, race = rules.contest.standing, known_to(race, seat)
    return race.players[seat].pencils[race.register] or min(
        race.flop,
        key=lambda card: standing(race, foresee(rules, race, race.robots, seat, race.register, card)[0]),
    )


def _declare_by_default(referee: Referee, seat: int) -> None:
    referee.set_player(seat, idle=True)
    _announce_card(referee, seat, default_card(referee.rules, referee.race, seat))


def _open_window(referee: Referee, _: int) -> None:
    """Ask who trumps the declaration (H7). Those whose answer is already known are not asked."""
    race = referee.race
    if not race.declaration:  # The holder left the table instead of declaring.
        return
    habits = {seat: player.ask_to_trump for seat, player in race.players.items()}
    at_stake = concerns(race)
    concerned = [seat for seat, _ in eligible(race) if seat in at_stake or habits[seat] == "always"]
    silent = tuple(seat for seat in concerned if habits[seat] == "never")
    referee.set(declaration=replace(race.declaration, silent=silent, cases=at_stake))
    referee.ask("trumping", (seat for seat in concerned if seat not in silent), TRUMP_SECONDS)


def _trump(referee: Referee, seat: int, action: Trump) -> None:
    referee.require_asked(seat, "trumping")
    if action.trump and (declaration := referee.race.declaration):
        referee.set(declaration=replace(declaration, trumps=(*declaration.trumps, seat)))
    referee.answered(seat)


def _run_declared(referee: Referee, declarer: int) -> None:
    """Run the trumps by priority, then the declared card, and pass the Button (H6, H7)."""
    referee.do_next(Task("pass_button"))
    if declaration := referee.race.declaration:
        referee.set(declaration=Declaration(declarer, declaration.card))
        trumps = ((seat, card) for seat, card in eligible(referee.race) if seat in declaration.trumps)
        referee.do_next(
            *(running(seat, card, "trump_card") for seat, card in trumps),
            running(declarer, declaration.card, "flop_card"),
        )


def _pass_button(referee: Referee, _: int) -> None:
    _drop_declaration(referee)
    _move_button(referee, holder_first=False)


def _pencil(referee: Referee, seat: int, action: Pencil) -> None:
    if not referee.race.flop or not referee.robots[seat].running:
        raise Refusal("not_asked", "You have no open register to pencil a card into.")
    before = referee.race.players[seat]
    pencil_in(referee, seat, action.pencils)
    if referee.asked(seat, "declaring"):
        # The screen then shows the four cards and no route, so nothing new has been previewed.
        kept = zip(before.previews, before.pencils, action.pencils, strict=True)
        referee.set_player(
            seat, previews=tuple(preview if old == new else None for preview, old, new in kept)
        )


def _set_habit(referee: Referee, seat: int, action: AskToTrump) -> None:
    referee.set_player(seat, ask_to_trump=action.when)


def _note_pencils(referee: Referee, seat: int, plan: Draft | Commit) -> None:
    """A plan that lists no pencils keeps the old ones, but they now lead somewhere else."""
    pencil_in(referee, seat, referee.race.players[seat].pencils if plan.pencils is None else plan.pencils)


def _set_standing_choice(referee: Referee, seat: int, action: StandingChoice) -> None:
    """A standing choice can change the ghost, and a pencil is judged by what the ghost showed."""
    set_standing_choice(referee, seat, action)
    if referee.race.register < 0:
        pencil_in(referee, seat, referee.race.players[seat].pencils)


def _rules() -> Rules:
    rules = Rules(
        most_robots=12,
        hand_size=5,
        flop_size=4,
        steps=sequence.STEPS,
        preview_steps=register_phase.STEPS,
        answers={
            **sequence.ANSWERS,
            "declare": _declare,
            "trump": _trump,
            "pencil": _pencil,
            "ask_to_trump": _set_habit,
            "standing_choice": _set_standing_choice,
        },
        defaults={**sequence.DEFAULTS, "declaring": _declare_by_default, "trumping": Referee.answered},
        planned=_note_pencils,
        complete=lambda referee, seat, cards: cards,  # Empty registers stay open (H3).
        entries=cleanup.around_archive,
    )
    rules = after(rules, "set_up", _give_out_button)
    rules = after(rules, "hands_dealt", _deal_flop)
    rules = after(rules, "programmed", _place_button)
    rules = after(rules, "revealed", _call_holder)
    rules = after(rules, "registers_cleared", _discard_flop)
    rules = after(rules, "race_over", _drop_declaration)
    return with_steps(
        rules, {"trump_window": _open_window, "run_declared": _run_declared, "pass_button": _pass_button}
    )


HOLDEM = _rules()
