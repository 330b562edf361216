"""The ids of the steps of a turn. Saved games hold them, so an id is never changed or reused."""

from collections.abc import Collection
from difflib import get_close_matches
from typing import Literal, get_args

from robotable.rally.board.floor import Machine

# The shared turn (R5), and one register of it (R14).
_Turn = Literal["turn", "deal", "lock_in", "discard_spares", "announce", "ready", "register", "finish"]
_Register = Literal["reveal", "move", "act", "drive", "lasers", "fire", "defend", "land", "wrecks", "touch"]
_Parts = Literal["touch_site", "show"]
_CleanUp = Literal["clean_up", "sites", "reenter", "entered", "breakers"]
# Steps that do nothing in the shared turn, and are there for other rules to fill.
TurnHook = Literal["set_up", "hands_dealt", "programmed", "registers_cleared", "withdrawn", "race_over"]
RegisterHook = Literal["revealed", "damaged"]
# Steps that are added to the shared turn.
_OptionCards = Literal["hook", "option", "absorb", "forfeit", "shove_conflicts"]
_HoldEm = Literal["trump_window", "run_declared", "pass_button"]
_RotatingBoards = Literal["toss", "uncover"]
_Tricksy = Literal["deal_options", "keep_option"]

StepId = Literal[
    _Turn,
    _Register,
    _Parts,
    Machine,
    _CleanUp,
    TurnHook,
    RegisterHook,
    _OptionCards,
    _HoldEm,
    _RotatingBoards,
    _Tricksy,
]
STEP_IDS: frozenset[str] = frozenset(get_args(StepId))


def check_step_id(name: str, known: Collection[str] = STEP_IDS) -> None:
    """Raise `ValueError` for an id that is not declared, so that a misspelt one cannot be ignored."""
    if name not in known:
        hints = "".join(f" Did you mean {close!r}?" for close in get_close_matches(name, known, n=1))
        raise ValueError(f"There is no step {name!r}.{hints}")
