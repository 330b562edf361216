"""Counting what clients do and hold, in bounded memory."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from weakref import WeakValueDictionary

from robotable.server.errors import TooMany
from robotable.server.limits import IPV6_PREFIX, REMEMBERED, Rate

CLIENT: ContextVar[str] = ContextVar("client", default="unknown")  # Whose request is being served.

_BUSY_SECONDS = 5  # Nobody knows when a place will be free, so this is only advice.


@lru_cache(maxsize=1024)
def client_of(host: str) -> str:
    """The name under which an address is counted. For IPv6 it is the network that one customer gets."""
    try:
        address = ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), IPV6_PREFIX), strict=False))
    return str(address)


def remember(entries: OrderedDict[Hashable, float], key: Hashable, value: float) -> None:
    """Store an entry. Past the limit the oldest is dropped, which only gives its client a fresh start."""
    entries[key] = value
    entries.move_to_end(key)
    if len(entries) > REMEMBERED:
        entries.popitem(last=False)


class RateLimiter:
    """A token bucket for each client, kept as the time at which it will be full again."""

    def __init__(
        self, rate: Rate, scale: float, clock: Callable[[], float], code: str = "", message: str = ""
    ) -> None:
        self._step = 1 / (rate.per_second * scale)
        self._credit = max(rate.burst / rate.per_second, self._step)
        self._max_wait = rate.max_wait
        self._clock, self._code, self._message = clock, code, message
        self._full_at: OrderedDict[Hashable, float] = OrderedDict()

    def __len__(self) -> int:
        return len(self._full_at)

    def check(self, client: str) -> None:
        """Raises `TooMany` if one more would have to wait too long."""
        wait = self._full_at.get(client, 0.0) + self._step - self._credit - self._clock()
        if wait > self._max_wait + 1e-6:
            seconds = ceil(wait)
            again = f"Try again in {seconds} second{'s' * (seconds != 1)}."
            raise TooMany(self._code, f"{self._message} {again}", seconds, seconds=seconds)

    def charge(self, client: str, amount: float = 1) -> float:
        """Returns the seconds that the client must now wait, or less than zero."""
        now = self._clock()
        full_at = max(self._full_at.get(client, now), now) + self._step * amount
        remember(self._full_at, client, full_at)
        return full_at - self._credit - now

    def admit(self, client: str) -> float:
        """`check`, then `charge`: a refusal costs the client nothing."""
        self.check(client)
        return self.charge(client)


class Turns:
    """A queue for each client, which lets `size` of its requests go on at a time."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._queues: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    def of(self, client: str) -> asyncio.Semaphore:
        return self._queues.setdefault(client, asyncio.Semaphore(self._size))


class Places:
    """A cap on how many of something, such as connections, each key may hold at one time."""

    def __init__(self, most: float, code: str, message: str, **params: int | str) -> None:
        self._most, self._code, self._message, self._params = most, code, message, params
        self._held: dict[Hashable, int] = {}

    @contextmanager
    def hold(self, key: Hashable = None) -> Iterator[None]:
        """Raises `TooMany` if the key has all that it may."""
        if (held := self._held.get(key, 0)) >= self._most:
            raise TooMany(self._code, self._message, _BUSY_SECONDS, **self._params)
        self._held[key] = held + 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]
