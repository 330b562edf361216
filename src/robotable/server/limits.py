"""The limits that a server sets on its clients. A game's own limits are defined with its rules.

After changing one, run `python -m tools.generate`, which writes them all into the manual.
"""

from dataclasses import dataclass

KB = 1024
MB = 1024 * KB

MAX_HEADERS = 16 * KB
MAX_MESSAGE = 64 * KB
MAX_FRAME = 4 * MB  # Up to here a socket's message that is too large still gets its reply.
MAX_FRAGMENTS = 1000
MAX_REPLAY = 32 * MB  # In one request. The page sends a longer one in parts.
MAX_REPLAY_BRACKETS = 2_000_000  # An empty object takes 3 bytes to send, and over 70 to hold.
SMALL_REPLAY = 256 * KB  # A larger one is checked in a worker process.
MAX_CHANGE = 512 * KB  # To a player's belongings.
MAX_BELONGINGS = 10_000  # Items, for one player,
MAX_BELONGINGS_SIZE = 4 * MB  # and their size in all.
DEVICE_PLAYERS = 30  # The cookies of one browser.
HISTORY_PAGE = 100  # Games in one reply.
PROGRESS_STEPS = 200  # A member's latest games, in a plot.

REQUEST_SECONDS = 15  # For a whole request to arrive,
UPLOAD_PACE = 16 * KB  # and a second more for each of these.
KEEP_ALIVE_SECONDS = 5
# If we closed an idle connection just as a proxy reused it, its client would get a 502. So the proxy must
# be the first to close one. Caddy waits 120 seconds, Traefik 90 and nginx 60.
PROXY_KEEP_ALIVE_SECONDS = 150
QUIET_SECONDS = 10  # A socket that is silent for this long gets a ping,
ANSWER_SECONDS = 6  # and this long to answer it.
STALL_SECONDS = 15  # How long a client may read nothing while data waits for it.

IPV6_PREFIX = 56  # What a provider gives one home.
REPEAT_SECONDS = 300  # A wrong code counts as one guess for this long. Later, a table may have that code.
REMEMBERED = 50_000  # Entries in each of the limiter's tables.


@dataclass(frozen=True)
class Rate:
    """`burst` at once, then `per_second`. Past that, one that would wait over `max_wait` is refused."""

    burst: float
    per_second: float
    max_wait: float = 0.0


# `serve --limits` scales all that follows, and the number of tables. Rates are for each address.
SEATED = Rate(10_000, 500, max_wait=0.25)
UNSEATED = Rate(2_000, 200, max_wait=0.25)
FILES = Rate(40_000, 1_000, max_wait=0.25)
NEW_TABLES = Rate(500, 1)
NEW_PLAYERS = Rate(1_000, 1)
NEW_CLUBS = Rate(200, 0.1)
STORED_KB = Rate(50_000, 20)  # By which players' belongings, and what they share, grow.
GUESSES = Rate(100, 0.1)
PASSWORDS = Rate(20, 0.02)  # Wrong ones.
REACTIONS = Rate(4, 0.5)  # For each seat instead.
READING = Rate(20, 0.2)  # In seconds of the processor.

CONNECTIONS = 20_000
CONNECTIONS_EACH = 2_000
SEATED_SOCKETS_EACH = 1_000
WATCHING_SOCKETS_EACH = 300
WATCHERS = 500  # Of one table.
SEAT_SOCKETS = 20
OVERSIZED = 16  # Sockets part of the way through a message that is too large.
SEARCHES = 200  # Running or waiting.
SEARCHES_EACH = 48
UPLOADS = 8  # Replays over SMALL_REPLAY, arriving or being checked.
UPLOADS_EACH = 4
