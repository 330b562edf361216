"""What RoboRally adds to the server."""

from typing import cast

from robotable.rally.game import Rally
from robotable.server.games.rally import coach, courses, editor, lessons, puzzles, simulator
from robotable.server.manifest import GameRoutes, Manifest
from robotable.server.searches import Searches
from robotable.tables.services import Services


def _routes(services: Services, searches: Searches) -> GameRoutes:
    rally = cast(Rally, services.games[Rally.name])
    return GameRoutes(
        [
            courses.routes(rally.courses),
            editor.routes(searches),
            lessons.routes(searches),
            puzzles.routes(searches),
            simulator.routes(),
        ],
        private_routers=lambda admission, keys: [coach.routes(services, searches, admission, keys)],
    )


MANIFEST = Manifest(
    game=Rally.name,
    pages=(
        "/coach/{game_id}",
        "/editor",
        "/editor/{course_id}",
        "/school",
        "/school/{lesson}",
        "/rally-puzzles",
        "/rally-puzzles/{puzzle_id}",
    ),
    routes=_routes,
)
