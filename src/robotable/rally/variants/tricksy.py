"""Tricksy (V11): before the first deal, everyone keeps one of three option cards."""

from collections.abc import Sequence
from typing import cast

from robotable.rally.board.cards import OptionId
from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.state import Offer, Phrase, Task
from robotable.rally.engine.step_hooks import after, with_steps
from robotable.rally.option_cards.card import card_choice
from robotable.rally.option_cards.hooks import draw_option

DEALT = 3
SECONDS = 45  # To read three cards that may all be new.


def offer_of(seat: int, cards: Sequence[OptionId]) -> Offer:
    def keeping(card: OptionId) -> Task:
        return Task("keep_option", seat, (card, *(other for other in cards if other != card)))

    return Offer("tricksy", Phrase("keep_option"), tuple(card_choice(c, keeping(c)) for c in cards), 0)


def _deal(referee: Referee, _: int, first: int) -> None:
    """All choose at once, from this place in dock order on. If the deck runs short, the rest choose next."""
    deck, waiting = referee.race.option_deck, list(referee.robots)[first:]
    served = waiting[: len(deck) // DEALT]
    choosers = [seat for seat in served if referee.robots[seat].racing]
    for seat in choosers:
        referee.set_player(seat, offer=offer_of(seat, deck[:DEALT]))
        deck = deck[DEALT:]
    referee.set(option_deck=deck)
    if served and served != waiting:
        referee.do_next(Task("deal_options", -1, (first + len(served),)))
    referee.ask("choosing", choosers, SECONDS)


def _keep(referee: Referee, seat: int, kept: OptionId, *others: OptionId) -> None:
    referee.set(option_deck=(kept, *referee.race.option_deck, *others))
    draw_option(referee, seat)


def _take_cards_back(referee: Referee) -> None:
    """From a player who has left without choosing."""
    for seat, player in referee.race.players.items():
        if player.offer and not referee.robots[seat].racing:
            cards = (cast(OptionId, choice.option) for choice in player.offer.choices)
            referee.set(option_deck=(*referee.race.option_deck, *cards))
            referee.set_player(seat, offer=None)


def _begin(referee: Referee) -> None:
    if referee.race.turn == 1:
        referee.do_next(Task("deal_options", -1, (0,)))


def unit(rules: Rules, _: TableOptions) -> Rules:
    rules = with_steps(rules, {"deal_options": _deal, "keep_option": _keep})
    return after(after(rules, "turn", _begin), "withdrawn", _take_cards_back)
