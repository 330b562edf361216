"""The answers that a seat may give, worked out from its view alone."""

import json
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from itertools import permutations
from operator import eq
from typing import Any, NamedTuple, cast, overload

from robotable.core.errors import BadInput
from robotable.core.plain import Data
from robotable.rally.board.cards import EMPTY, REGISTERS, Program, with_card
from robotable.rally.views.dicts import Action

View = Mapping[str, Any]
Pairing = tuple[int, str]  # A turning card, and the option that lets it share a register.
Pairings = tuple[Pairing | None, ...]


class _Plan(NamedTuple):
    """A program with its first free registers filled."""

    filled: int
    cards: Program
    pairs: Pairings


_BLANK = _Plan(0, EMPTY, EMPTY)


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


class _Programs:
    """Every program of a hand, in a fixed order. They are counted and looked up without being listed."""

    def __init__(self, view: View) -> None:
        # A copy, since its owner may change the view before the programs are looked at.
        self._view = {name: copy(view[name]) for name in ("hand", "flop", "pairable", "most_pairs")}
        self._free = free_registers(view)
        # Cards that pair alike leave equally many ways to go on, so each such state is counted once.
        parts = [way[part] for way in view["pairable"] for part in ("moves", "turns")]
        self._roles = {card: tuple(card in part for part in parts) for card in view["hand"]}
        self._counts: dict[object, int] = {}

    def _next(self, plan: _Plan) -> Iterator[_Plan]:
        """Each way to fill one more register."""
        view, register = self._view, self._free[plan.filled]
        for card in next_cards(view, plan.cards, plan.pairs):
            cards = with_card(plan.cards, register, card)
            for pair in (None, *next_pairs(view, cards, plan.pairs, register)):
                yield _Plan(plan.filled + 1, cards, with_card(plan.pairs, register, pair))

    def count(self, plan: _Plan = _BLANK) -> int:
        """How many programs begin with this plan."""
        if plan.filled == len(self._free):
            return 1
        roles = sorted(self._roles[card] for card in _spare(self._view, plan.cards, plan.pairs))
        if (key := (plan.filled, plan.pairs.count(None), *roles)) not in self._counts:
            self._counts[key] = sum(map(self.count, self._next(plan)))
        return self._counts[key]

    def at(self, index: int) -> _Plan:
        plan = _BLANK
        for _ in self._free:
            for longer in self._next(plan):
                if index < (count := self.count(longer)):
                    break
                index -= count
            plan = longer
        return plan

    def place(self, cards: Sequence[object], pairs: Sequence[object]) -> int | None:
        """The index of the program whose free registers hold these, if there is one."""
        plan, index = _BLANK, 0
        for register in self._free:
            for longer in self._next(plan):
                if (longer.cards[register], longer.pairs[register]) == (cards[register], pairs[register]):
                    break
                index += self.count(longer)
            else:
                return None
            plan = longer
        return index

    def each(self, plan: _Plan = _BLANK) -> Iterator[_Plan]:
        view, left = self._view, len(self._free) - plan.filled
        if not left:
            yield plan
        elif left == REGISTERS and not view["flop"] and not view["most_pairs"]:  # Usual, and much quicker.
            yield from (_Plan(REGISTERS, order, EMPTY) for order in permutations(view["hand"], REGISTERS))
        else:
            for longer in self._next(plan):
                yield from self.each(longer)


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
    """Nine cards make 15,120 programs, and pairs make millions. Each is built only when it is looked at."""

    def __init__(self, programs: _Programs, others: list[Data], may_power_down: bool) -> None:
        self._programs, self._others, self._may_power_down = programs, others, may_power_down

    def _action(self, plan: _Plan) -> Data:
        return program_action(plan.cards, plan.pairs, self._may_power_down)

    def __len__(self) -> int:
        return self._programs.count() + len(self._others)

    def __iter__(self) -> Iterator[Data]:
        yield from map(self._action, self._programs.each())
        yield from self._others

    def __contains__(self, action: Any) -> bool:
        return action in self._others or self._place(action) is not None

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        other = value in self._others
        place = self._programs.count() + self._others.index(value) if other else self._place(value)
        if place is None or place not in range(len(self))[start:stop]:
            raise ValueError(f"{value!r} is not among the legal actions")
        return place

    def _place(self, action: Any) -> int | None:
        try:
            pairs = [pair and (pair["card"], pair["option"]) for pair in action.get("pairs", EMPTY)]
            place = self._programs.place(action["registers"], pairs)
        except (AttributeError, LookupError, TypeError):
            return None
        return place if place is not None and self[place] == action else None

    @overload
    def __getitem__(self, index: int) -> Data: ...
    @overload
    def __getitem__(self, index: slice) -> list[Data]: ...
    def __getitem__(self, index: int | slice) -> Data | list[Data]:
        if isinstance(index, slice):
            return [self[place] for place in range(len(self))[index]]
        place, programs = range(len(self))[index], self._programs.count()
        return self._action(self._programs.at(place)) if place < programs else self._others[place - programs]

    def __eq__(self, other: object) -> bool:
        """Compare as a list does, since every other question gives a plain list."""
        return isinstance(other, _Actions | list) and len(self) == len(other) and all(map(eq, self, other))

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
    actions = _Actions(_Programs(view), others, may_power_down) if programming else others
    return cast(Sequence[Action], actions)
