"""Imported once by the process that `forking` forks from, so that no server or worker has to do this."""

import gc
from contextlib import suppress
from importlib import import_module

from robotable import registry
from robotable.core.encoding import prepare_encoders
from robotable.rally import simulator
from robotable.rally.courses import shipped_courses
from robotable.ricochet import solver

for name in ("robotable.cli", "robotable.server.app", "robotable.server.running", "alembic.command"):
    import_module(name)
with suppress(ImportError):
    import_module("psycopg")
for game in registry.games(shipped_courses()).values():
    prepare_encoders(game.wire_types)
simulator.warm_up()
solver.warm_up()
gc.freeze()  # Or a collection would copy every page that the processes share.
