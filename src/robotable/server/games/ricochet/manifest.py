"""What Ricochet Robots adds to the server."""

from robotable.ricochet.game.state_machine import Ricochet
from robotable.server.games.ricochet import club_daily, files, puzzles, study
from robotable.server.games.ricochet.live_puzzles import LivePuzzles
from robotable.server.manifest import GameRoutes, Manifest
from robotable.server.searches import Searches
from robotable.tables.services import Services


def _routes(services: Services, searches: Searches) -> GameRoutes:
    live_puzzles = LivePuzzles(services, searches)
    return GameRoutes(
        [
            puzzles.routes(searches, live_puzzles),
            files.routes(searches),
            study.routes(searches, live_puzzles),
            club_daily.routes(services.store.database),
        ],
        on_replay=live_puzzles.allow_rounds,
    )


MANIFEST = Manifest(
    game=Ricochet.name,
    pages=(
        *("/alone", "/learn", "/learn/{lesson}", "/daily", "/daily/{date}"),
        *("/puzzle", "/puzzle/{code}", "/board", "/board/{code}", "/sheet", "/sheet/{code}"),
        *("/training", "/training/{theme}", "/rush", "/hardest"),
    ),
    routes=_routes,
)
