"""Private: each game's own routes and pages. The rest of the server knows them only through this list."""

from robotable.server.games.rally.manifest import MANIFEST as RALLY
from robotable.server.games.ricochet.manifest import MANIFEST as RICOCHET

MANIFESTS = (RALLY, RICOCHET)
