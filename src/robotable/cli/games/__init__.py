"""Private: each game's own commands. The rest of the command line knows them only through this module."""

from robotable.cli.games import rally

# `--course` is the one flag that a game adds to the shared commands.
from robotable.cli.games.course_flag import ServedFiles, SimulatedFile, served_games, simulated_games
from robotable.cli.games.ricochet import commands as ricochet

__all__ = ["MANIFESTS", "ServedFiles", "SimulatedFile", "served_games", "simulated_games"]

MANIFESTS = (ricochet.MANIFEST, rally.MANIFEST)
