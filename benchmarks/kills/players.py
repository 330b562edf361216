"""The clients of one table. They send each action until it is answered, and remember what they were told."""

import asyncio
import json
import random
from collections import Counter
from collections.abc import Awaitable, Callable
from itertools import count

import choices
import httpx
from choices import Json
from servers import Server
from websockets import WebSocketException
from websockets.asyncio.client import ClientConnection, connect

PATIENCE = 120  # Seconds.
GAMES = {
    "ricochet": ("ricochet", {"hourglass": 5}),
    "classic": ("rally", {"variant": "classic"}),
    "holdem": ("rally", {"variant": "holdem"}),
    "sprint": ("rally", {"turn_cap": 1}),  # Over in one turn, so that kills land on finishing commits.
}
STYLES = ("http", "socket", "bot")  # The last is over HTTP too, with a bot in the third seat.

_PAUSE = 0.05


def _same_clock(before: Json, after: Json) -> bool:
    """Whether only an action can have moved the deadline between these two updates.

    The rules move it while someone is away, in a review when the optimum is found, and by starting the
    clock again for a demonstrator whom a kill cut off (Q6).
    """
    seats = (*before["table"]["seats"], *after["table"]["seats"])
    return (
        after["table"]["question"] == before["table"]["question"]
        and after["view"]["opens"] == before["view"]["opens"]
        and after["view"]["phase"] != "review"
        and all(seat["present"] for seat in seats if seat["person"])
    )


class Table:
    def __init__(self, http: httpx.AsyncClient, servers: list[Server], game: str, style: str) -> None:
        self.game, self.code = game, ""
        self.acknowledged: dict[str, int] = {}
        self.winners: dict[str, list[int]] = {}  # Of each game that was seen to finish, oldest first.
        self.histories: list[list[Json]] = []  # The table's games, each player's and the club's, at the end.
        self.standings: list[Json] = []  # Of the table's own club, at the end.
        self.faults: list[str] = []
        self.counts: Counter[str] = Counter()
        self._http, self._servers, self._style = http, servers, style
        self._tokens: list[str] = []
        self._keys: list[str] = []
        self._club = ""
        self._sockets: dict[int, ClientConnection] = {}
        self._ids = count()
        self._last: tuple[int, Json] | None = None
        self._seq = 0  # The highest that anyone here has been told.
        self._unsure = False
        self._playing = True
        self._answer, self._question = asyncio.Event(), asyncio.Event()

    async def gather(self) -> None:
        game, options = GAMES[self.game]
        api = f"http://{self._servers[0].address}/api"

        async def post(path: str, **fields: object) -> Json:
            """As the newest player."""
            headers = {"X-Player-Key": self._keys[-1]} if self._keys else {}
            return (await self._http.post(f"{api}/{path}", json=fields, headers=headers)).json()

        self._keys.append((await post("players", name="Ada"))["key"])
        club = await post("clubs", name="Kills")
        self._club = club["club"]
        seats = [await post("tables", game=game, options=options, club=self._club)]
        self.code = seats[0]["code"]
        for name in ("Bo",) if self._style == "bot" else ("Bo", "Cy"):
            self._keys.append((await post("players", name=name))["key"])
            await post(f"clubs/{self._club}/members", invite=club["invite"])
            seats.append(await post(f"tables/{self.code}/seats"))
        self._tokens = [seat["token"] for seat in seats]
        if self._style == "bot":
            await self._act(0, {"type": "add_bot", "level": "easy"})
        await self._act(0, {"type": "start"})

    async def _persist(self, ask: Callable[[str], Awaitable[Json]]) -> Json:
        """The first answer of any server. `PATIENCE` starts again whenever none is running."""
        tried = False
        async with asyncio.timeout(PATIENCE) as patience:
            while True:
                if addresses := [server.address for server in self._servers if server.address]:
                    try:
                        reply = await ask(random.choice(addresses))
                    except (httpx.TransportError, WebSocketException, OSError):
                        tried = True
                    else:
                        if reply.get("error") not in ("unavailable", "busy"):
                            self.counts["requests cut off"] += tried
                            self._answer.set()
                            return reply
                else:
                    patience.reschedule(asyncio.get_running_loop().time() + PATIENCE)
                self._unsure = True
                await asyncio.sleep(_PAUSE)

    async def _request(self, seat: int, action: Json | None = None) -> Json:
        async def ask(address: str) -> Json:
            url = f"http://{address}/api/tables/{self.code}{'/actions' if action else ''}"
            headers = {"Authorization": f"Bearer {self._tokens[seat]}"}
            return (
                await self._http.request("POST" if action else "GET", url, json=action, headers=headers)
            ).json()

        return await self._persist(ask)

    async def _message(self, seat: int, action: Json) -> Json:
        async def ask(address: str) -> Json:
            socket = self._sockets.pop(seat, None) or await connect(
                f"ws://{address}/api/tables/{self.code}/socket?lean",
                subprotocols=["robotable", f"token.{self._tokens[seat]}"],
                proxy=None,
                max_queue=None,
            )
            await socket.send(json.dumps(action))
            while (reply := json.loads(await socket.recv()))["type"] not in ("ack", "error"):
                pass
            self._sockets[seat] = socket
            return reply

        return await self._persist(ask)

    async def _act(self, seat: int, action: Json) -> bool:
        action = {"id": str(next(self._ids)), **action}
        reply = await (self._message if self._style == "socket" else self._request)(seat, action)
        first = self.acknowledged.get(action["id"])
        if first is not None:
            self.counts["repeated"] += 1
            if (again := reply.get("seq")) != first:
                self.faults.append(
                    f"applied twice or lost: an action got seq {first}, and repeated got {again}"
                )
        elif "seq" in reply:
            self.counts["acknowledged"] += 1
            self.acknowledged[action["id"]], self._last = reply["seq"], (seat, action)
            self._seq = max(self._seq, reply["seq"])
        elif reply["error"] in ("server_fault", "bad_token", "no_such_table"):
            self.faults.append(f"{action['type']} got {reply['error']}")
        return "seq" in reply

    async def _look(self, seat: int) -> Json:
        update = await self._request(seat)
        if (seq := update.get("seq", 0)) < self._seq:
            self.faults.append(f"lost: the table was at seq {self._seq}, and is back at {seq}")
        self._seq = seq
        if update.get("status") == "finished":
            self.winners[update["table"]["game_id"]] = sorted(update["view"]["winners"])
            self.counts["games finished"] = len(self.winners)
        return update

    async def _add_time(self, before: Json) -> None:
        """The one action whose effect can be counted, so that the state is checked as well as the log."""
        if await self._act(before["table"]["host"], {"type": "add_time", "seconds": 1}):
            after = await self._look(0)
            if not self.faults and _same_clock(before, after):
                self.counts["deadlines checked"] += 1
                if abs((added := after["view"]["deadline"] - before["view"]["deadline"]) - 1) > 0.01:
                    self.faults.append(f"applied twice or lost: one more second added {added:.2f}")

    async def _step(self, seat: int, update: Json) -> None:
        if update["status"] == "finished":
            await self._act(update["table"]["host"], {"type": "rematch"})
        elif self._style != "bot" and random.random() < 0.15:
            await self._add_time(update)
        else:
            choose = choices.ricochet if self.game == "ricochet" else choices.rally
            for action in choose(update["view"], seat) if seat in update["view"]["awaited"] else ():
                await self._act(seat, {**action, "question": update["table"]["question"]})

    async def play(self) -> None:
        question, awaited = None, []
        while self._playing and not self.faults:
            seat = random.choice(awaited or range(len(self._tokens)))
            update = await self._look(seat)
            if self._last and (self._unsure or random.random() < 0.05):
                self._unsure = False
                await self._act(*self._last)
            if self.faults:
                break
            if question != (question := update["table"]["question"]):
                self.counts["questions"] += 1
                self._question.set()
            awaited = [seat for seat in update["view"]["awaited"] if seat < len(self._tokens)]
            await self._step(seat, update)
            if self._style == "bot" and self._seq == update["seq"]:
                await asyncio.sleep(3 * _PAUSE)
        self._playing = False
        self._answer.set()
        self._question.set()
        for socket in self._sockets.values():
            await socket.close()

    async def read_histories(self) -> None:
        """Once play has stopped. The host pauses, so that no game ends between two of the readings."""
        self._style = "http"
        await self._act((await self._look(0))["table"]["host"], {"type": "pause"})
        await self._look(0)
        self.histories = [await self._history(f"tables/{self.code}/games", {})]
        self.histories += [
            await self._history("players/me/games", {"X-Player-Key": key}) for key in self._keys
        ]
        headers, game = {"X-Player-Key": self._keys[0]}, GAMES[self.game][0]
        self.histories.append(await self._history(f"clubs/{self._club}/games", headers))
        url = f"http://{self._servers[0].address}/api/clubs/{self._club}/standings?game={game}"
        self.standings = (await self._http.get(url, headers=headers)).raise_for_status().json()

    async def _history(self, path: str, headers: dict[str, str]) -> list[Json]:
        url, games = f"http://{self._servers[0].address}/api/{path}", []
        while True:
            query = {"before": games[-1]["game_id"]} if games else {}
            if not (
                page := (await self._http.get(url, params=query, headers=headers)).raise_for_status().json()
            ):
                return games
            games += page

    async def _next(self, event: asyncio.Event) -> None:
        if self._playing:
            event.clear()
            await event.wait()

    async def answered(self) -> None:
        """Twice, since the first answer may have been on its way."""
        await self._next(self._answer)
        await self._next(self._answer)

    async def play_on_and_stop(self) -> None:
        try:
            async with asyncio.timeout(PATIENCE):
                await self.answered()
                await self._next(self._question)
        except TimeoutError:
            self.faults.append("it did not play on")
        self.stop()

    def stop(self) -> None:
        self._playing = False
