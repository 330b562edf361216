"""Seeded randomness from a keyed hash: one draw reveals nothing of the next, on any Python."""

import secrets
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from numbers import Integral
from typing import TypeVar

from robotable.core.errors import BadInput

T = TypeVar("T")


def checked_seed(seed: object) -> str:
    """A seed that a library's caller has given, or for None a new one. 7 and "7" are the same seed."""
    if seed is not None and not isinstance(seed, str | Integral):
        raise BadInput(f"the seed is {seed!r}; give text or a whole number")
    return secrets.token_hex(16) if seed is None else str(seed)


class Dice:
    """The draws for one `purpose`, such as `("deal", 3)`. The same seed and purpose repeat them.

    Naming the purpose keeps counters out of game states, and keeps one draw from shifting another.
    """

    def __init__(self, seed: str, *purpose: str | int) -> None:
        self._key = blake2b(seed.encode(errors="surrogatepass"), digest_size=32).digest()
        self._purpose = "/".join(map(str, purpose))
        self._count = 0

    def below(self, limit: int) -> int:
        self._count += 1
        digest = blake2b(f"{self._purpose}#{self._count}".encode(), key=self._key, digest_size=16).digest()
        return int.from_bytes(digest) % limit  # With 128 bits the remainder's bias is negligible.

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        pile = list(items)
        for top in range(len(pile) - 1, 0, -1):
            other = self.below(top + 1)
            pile[top], pile[other] = pile[other], pile[top]
        return tuple(pile)
