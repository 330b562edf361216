"""The answers that a seat may give, worked out from its view alone."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from typing import Any, cast, overload

from robotable.core.errors import BadInput
from robotable.core.plain import Data
from robotable.rally.board.cards import EMPTY, REGISTERS, Program, with_card
from robotable.rally.views.dicts import Action

View = Mapping[str, Any]
Pairing = tuple[int, str]  # A turning card, and the option that lets it share a register.
Pairings = tuple[Pairing | None, ...]


def _own_robot(view: View, seat: int) -> Data:
    for robot in view["robots"]:
        if robot["seat"] == seat:
            return robot  # type: ignore[no-any-return]
    raise BadInput(f"there is no robot for seat {seat!r}")


def _power_down_answers(view: View) -> tuple[bool, ...]:
    return (False, True) if view["may_power_down"] else (False,)


def may_announce(view: View, seat: int) -> bool:
    """Only a damaged robot may announce a power down (R9)."""
    return _own_robot(view, seat)["damage"] > 0 and True in _power_down_answers(view)


def free_registers(view: View) -> list[int]:
    return [register for register in range(REGISTERS) if view["programmable"][register]]


def _spare(view: View, cards: Program, pairs: Pairings) -> list[int]:
    used = {*cards, *(pair[0] for pair in pairs if pair)}
    return [card for card in view["hand"] if card not in used]


def next_cards(view: View, cards: Program, pairs: Pairings) -> list[int | None]:
    """What a half-built program may have in another register. None leaves it open."""
    return [*_spare(view, cards, pairs), *([None] if view["flop"] else [])]


def next_pairs(view: View, cards: Program, pairs: Pairings, register: int) -> list[Pairing]:
    """The turning cards that may share this register with its move card (R49, R51)."""
    if REGISTERS - pairs.count(None) >= view["most_pairs"]:
        return []
    spare, ways = _spare(view, cards, pairs), (w for w in view["pairable"] if cards[register] in w["moves"])
    return [(turn, way["option"]) for way in ways for turn in way["turns"] if turn in spare]


def program_action(cards: Program, pairs: Pairings, may_power_down: bool) -> Data:
    """A robot that may power down is asked about it afterwards, as the rulebook has it (R9)."""
    action: Data = {"type": "program", "registers": list(cards)}
    if any(pairs):
        action["pairs"] = [pair and {"card": pair[0], "option": pair[1]} for pair in pairs]
    return action | {"power_down": "ask"} if may_power_down else action


def _programs(
    view: View, free: list[int], cards: Program = EMPTY, pairs: Pairings = EMPTY
) -> Iterator[tuple[Program, Pairings]]:
    if not free:
        yield cards, pairs
    elif len(free) == REGISTERS and not view["flop"] and not view["most_pairs"]:  # Usual, and much quicker.
        yield from ((order, EMPTY) for order in permutations(view["hand"], REGISTERS))
    else:
        register, *rest = free
        for card in next_cards(view, cards, pairs):
            placed = with_card(cards, register, card)
            for pair in (None, *next_pairs(view, placed, pairs, register)):
                yield from _programs(view, rest, placed, with_card(pairs, register, pair))


def answers(view: View) -> list[Data]:
    """Every legal action but the programs."""
    match view["phase"] if view["asked"] else None:
        case "programming":
            actions: list[Data] = [{"type": kind} for kind in view["option_actions"]]
            if "recompile" in view["option_actions"]:
                held = (option["card"] for option in view["fitted"])
                actions += [{"type": "recompile", "discard": card} for card in held]
            return actions
        case "declaring":
            return [{"type": "declare", "card": card} for card in view["flop"]]
        case "trumping":
            return [{"type": "trump", "trump": trump} for trump in (False, True)]
        case "announcing" | "waking":
            return [{"type": "power_down", "power_down": down} for down in _power_down_answers(view)]
        case "choosing":
            return [{"type": "choose", "choice": index} for index in range(len(view["offer"]["choices"]))]
        case "reentering":
            ways = view["entries"]
            return [
                {"type": "reenter", **way, "power_down": down}
                for way in ways
                for down in _power_down_answers(view)
            ]
        case _:
            return []


class _Actions(Sequence[Data]):
    """Nine cards make 15,120 programs, so each becomes a dict only when it is looked at."""

    def __init__(
        self, programs: list[tuple[Program, Pairings]], others: list[Data], may_power_down: bool
    ) -> None:
        self._entries: list[tuple[Program, Pairings] | Data] = [*programs, *others]
        self._may_power_down = may_power_down

    def __len__(self) -> int:
        return len(self._entries)

    @overload
    def __getitem__(self, index: int) -> Data: ...
    @overload
    def __getitem__(self, index: slice) -> list[Data]: ...
    def __getitem__(self, index: int | slice) -> Data | list[Data]:
        if isinstance(index, slice):
            return [self[place] for place in range(len(self))[index]]
        entry = self._entries[index]
        return entry if isinstance(entry, dict) else program_action(*entry, self._may_power_down)

    def __eq__(self, other: object) -> bool:
        """Compare as a list does, since every other question gives a plain list."""
        return isinstance(other, _Actions | list) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"<{len(self):,} legal actions, from {json.dumps(self[0])}>"


def legal_actions(view: Mapping[str, Any], seat: int) -> Sequence[Action]:
    """Every answer that the table accepts from this seat now; none unless it is asked.

    `view` is that seat's own: from `Race.view`, a simulation or a live table. Drafts, selections, pencils
    and standing choices answer nothing, and are not listed.
    """
    if not isinstance(view, Mapping) or "asked" not in view:
        raise BadInput("legal_actions needs a seat's own view of a race, such as race.view(seat)")
    may_power_down, others = may_announce(view, seat), answers(view)
    programming = view["asked"] and view["phase"] == "programming"
    actions = (
        _Actions(list(_programs(view, free_registers(view))), others, may_power_down)
        if programming
        else others
    )
    return cast(Sequence[Action], actions)
