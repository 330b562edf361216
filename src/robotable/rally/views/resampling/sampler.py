"""Draws races that agree with one seat's view."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import islice
from typing import Any, cast

from robotable.core.randomness import Dice
from robotable.rally.board.cards import REGISTERS, OptionId
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import Declaration, RaceState, Setup
from robotable.rally.views.resampling.hidden_cards import draw_hidden_cards
from robotable.rally.views.resampling.seat_view import SeatView
from robotable.rally.views.resampling.turn_progress import (
    agenda_of,
    declare,
    interrupt,
    offer_again,
    question_of,
    restore_own_choices,
    void_offer,
)

# An offer can be owed to a face-down card, so not every draw of those cards puts it again.
_DRAWS = 300


class Sampler:
    """Reads a view once, and then draws races from it. Raises `BadInput` unless it is this seat's view."""

    def __init__(self, view: Mapping[str, Any], seat: int) -> None:
        self._known = SeatView(view, seat)

    def race(self, seed: str) -> RaceState:
        """The seed decides the hidden cards, and every later deal."""
        known = self._known
        for attempt in range(_DRAWS):
            race = _drawn(known, seed, Dice(seed, "unseen", attempt))
            if not (stop := known.own_notes.interruption):
                return race
            if offer := offer_again(known, race, stop):
                return replace(race, offer=offer)
        return replace(race, offer=void_offer(known))


def _drawn(known: SeatView, seed: str, dice: Dice) -> RaceState:
    view, notes = known.public, known.notes
    robots, players, cards, option_cards = draw_hidden_cards(known, dice)
    cleaning_up = view.register == REGISTERS and not notes.programmed
    race = RaceState(
        Setup(known.options, known.printed, seed),
        robots,
        players,
        deck=tuple(cards),
        turn=view.turn,
        programmed=notes.programmed,
        register=REGISTERS if cleaning_up else view.register - 1,
        acted=view.acted,
        agenda=agenda_of(known, robots),
        question=question_of(known),
        playback_ends=view.opens or 0.0,
        flop=view.flop,
        button=view.button,
        option_deck=tuple(islice(option_cards, notes.options_left)),
        option_discards=cast(tuple[OptionId, ...], (*notes.option_discards, *option_cards)),
        pushed=notes.pushed,
        wrecks=notes.wrecks,
        layout=known.layout,
        seized=notes.seized,
        capped=notes.capped,
    )
    referee = Referee(race, known.rules, race.playback_ends, playback=False)
    if stop := known.own_notes.interruption:
        interrupt(known, referee, stop)
    if view.declared:
        declare(known, referee, Declaration(view.declared.seat, view.declared.card), dice)
    restore_own_choices(known, referee)
    return referee.race
