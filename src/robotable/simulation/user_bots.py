"""Users' own bots, named as `module:Class`. They get and send what a live table's protocol carries."""

import importlib
import random
import sys
import sysconfig
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Any, cast

import robotable
from robotable.core.errors import BadInput, RobotableError
from robotable.core.game import Decision, Game
from robotable.core.plain import Data, checked_action, plain_view
from robotable.core.randomness import Dice
from robotable.core.reading import Message

SECONDS = 1  # What any answer takes on the simulated clock, so that no result depends on the machine.
MOST_ACTIONS = 200  # To one question. More than this is a loop.

_NOT_THEIRS = (str(Path(robotable.__file__).parent), sysconfig.get_path("stdlib"), "<")


@contextmanager
def _their_code(fault: Callable[[str], BadInput], doing: str) -> Iterator[None]:
    """What it prints stays out of `--json`, and what it raises becomes one line that names the place."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [frame for frame in frames if not frame.filename.startswith(_NOT_THEIRS)]
        place = f" ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else ""
        raise fault(f"{doing} raised {type(error).__name__}: {error}{place}") from None


def seed_shared_generators(seed: str) -> None:
    """So that a bot which draws from `random` or `numpy.random` plays the same game again."""
    import numpy as np

    random.seed(seed)
    np.random.seed(Dice(seed, "numpy").below(2**32))


@dataclass(frozen=True)
class UserBotClass:
    """Only a name, so that any process can import the class."""

    name: str

    def _fault(self, cause: str) -> BadInput:
        return BadInput(cause, f"the bot {self.name}")

    def load(self) -> Callable[[], Any]:
        module_name, _, path = self.name.partition(":")
        if module_name.endswith(".py") or not all(map(str.isidentifier, f"{module_name}.{path}".split("."))):
            raise self._fault("name it as module:Class, such as mybot:Bot for the class Bot in mybot.py")
        if (here := str(Path.cwd())) not in sys.path:
            sys.path.insert(0, here)
        with _their_code(self._fault, f"importing {module_name}"):
            module = importlib.import_module(module_name)
        try:
            found: Any = reduce(getattr, path.split("."), module)
        except AttributeError:
            raise self._fault(f"{getattr(module, '__file__', None) or module_name} has no {path}") from None
        if not isinstance(found, type) or not callable(getattr(found, "act", None)):
            raise self._fault(f"{path} must be a class with a method act(self, view, seat)")
        return found

    def seated(self, game: Game[Any], number: int) -> "UserBot":
        return UserBot(self.load(), game, f"the bot {self.name}, in game {number + 1}")


def find_user_bot(name: str) -> UserBotClass:
    """Raises `BadInput` now, rather than in each worker, if there is no such class."""
    UserBotClass(name).load()
    return UserBotClass(name)


class UserBot:
    """One instance of a user's class, for one seat of one game."""

    def __init__(self, make: Callable[[], Any], game: Game[Any], source: str) -> None:
        self._game, self._source, self._sent = game, source, ""
        with _their_code(self.fault, "making it"):
            self._player = make()

    def __call__(self, public: Any, own: Any, seat: int, _: Dice) -> Decision:
        action = self.answer(plain_view(public, own), seat)
        return Decision(() if action is None else (action,), SECONDS)

    def answer(self, view: Data, seat: int) -> Message | None:
        """Its action, checked for form, or None if it waits."""
        phase = view["phase"]
        with _their_code(self.fault, "act"):
            action = self._player.act(view, seat)
        if action is None:
            return None
        self._sent = f"{action!r:.200} while {phase}"
        try:
            return cast(Message, checked_action(self._game, action))
        except BadInput as error:
            raise self.refused(error) from None

    def fault(self, cause: str) -> BadInput:
        return BadInput(cause, self._source)

    def refused(self, error: RobotableError) -> BadInput:
        return self.fault(f"sent {self._sent}, which is refused ({error.code}): {error}")
