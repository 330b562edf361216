"""The signals that ask a command to stop. Left alone, all but Ctrl-C would end it before it has tidied up."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Ctrl-C, `kill` or a shutdown, a closed terminal, and Ctrl-Break on Windows.
_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def _exit(number: int) -> None:
    sys.exit(128 + number)


@contextmanager
def on_stop(stop: Callable[[int], None] = _exit) -> Iterator[None]:
    """Call `stop` with the signal's number. A signal that is being ignored, as under `nohup`, stays so."""
    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    before = {
        number: signal.signal(number, lambda caught, _: stop(caught))
        for number in numbers
        if signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
