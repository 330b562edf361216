"""A lasting player, as a program uses one. `Player` in server.py is only a seat."""

from tests.kit.server import Player


class Account:
    def __init__(self, server, name="Ada", **fields):
        reply = server.http.post("/api/players", json={"name": name, **fields})
        assert reply.status_code == 201, reply.text
        server.http.cookies.clear()  # Otherwise every later request of the test would be this player's.
        self.server, self.name, self.id, self.key = server, name, reply.json()["player"], reply.json()["key"]

    def request(self, method, path, **arguments):
        """The raw reply from a path under /api."""
        return self.server.http.request(
            method, f"/api/{path}", headers={"X-Player-Key": self.key}, **arguments
        )

    def ask(self, method, path, **arguments):
        """The body of a request that must succeed."""
        reply = self.request(method, path, **arguments)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def get(self, path, **params):
        """Something of the player's own, such as "games"."""
        return self.ask("GET", f"players/me/{path}".rstrip("/"), params=params)

    def host(self, game="ricochet", **options):
        body = {"game": game, "name": self.name, "options": options}
        return Player(self.server, **self.ask("POST", "tables", json=body))

    def join(self, code):
        return Player(self.server, **self.ask("POST", f"tables/{code}/seats", json={"name": self.name}))
