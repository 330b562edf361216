"""Seeded randomness from a keyed hash: one draw reveals nothing of the next, on any Python."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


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
