"""Two cards in one register (R49, R51)."""

from dataclasses import dataclass

from robotable.core.errors import Refusal
from robotable.rally.board.cards import KINDS, OptionId
from robotable.rally.board.robot import Pair, Pairs
from robotable.rally.engine.actions import Pairing, Slot
from robotable.rally.engine.state import RaceState
from robotable.rally.option_cards import hooks


@dataclass(frozen=True)
class Pairable:
    """The pairs that one option card allows: any of `moves` may share a register with any of `turns`."""

    option: OptionId
    """The option card."""
    moves: tuple[int, ...]
    """Move cards of your hand."""
    turns: tuple[int, ...]
    """Turning cards of your hand."""


def pairable(race: RaceState, seat: int) -> tuple[Pairable, ...]:
    hand = race.players[seat].hand
    ways = (
        Pairable(
            card.id,
            tuple(move for move in hand if KINDS[move] in card.pair_moves),
            tuple(turn for turn in hand if KINDS[turn] in card.pair_turns),
        )
        for card in hooks.cards_of(race.robots[seat])
    )
    return tuple(way for way in ways if way.moves and way.turns)


def most_pairs(race: RaceState, seat: int) -> int:
    """How many pairs a program may have. Every register must still be filled, as a flop always can (R49)."""
    cards, registers = len(race.players[seat].hand), len(race.programmable(seat))
    return min(registers, cards // 2 if race.flop else cards - registers) if pairable(race, seat) else 0


def _pair(ways: tuple[Pairable, ...], move: Slot, wish: Pairing) -> Pair:
    fits = [
        w.option for w in ways if move in w.moves and wish.card in w.turns and wish.option in (None, w.option)
    ]
    if not fits:
        raise Refusal("illegal_pair", f"No option of yours pairs card {wish.card} with that register's card.")
    if len(fits) > 1:
        raise Refusal("illegal_pair", f"Say which option the pair with card {wish.card} uses.")
    return Pair(wish.card, fits[0])


def checked_pairs(
    race: RaceState, seat: int, draft: tuple[Slot, ...], wishes: tuple[Pairing | None, ...]
) -> Pairs:
    """The pairs of a plan. A locked one may be left out, or repeated."""
    ways, pairs = pairable(race, seat), list[Pair | None]()
    for move, wish, locked in zip(draft, wishes, race.robots[seat].pairs, strict=True):
        pairs.append(_pair(ways, move, wish) if wish and not (locked and locked.card == wish.card) else None)
    turns = [pair.card for pair in pairs if pair]
    for card in turns:
        if card in draft or turns.count(card) > 1:
            raise Refusal("card_used_twice", f"Card {card} is in two registers.")
    if len(turns) > most_pairs(race, seat):
        raise Refusal("illegal_pair", "So many pairs would leave a register without a card.", case="too_many")
    return tuple(pairs)
