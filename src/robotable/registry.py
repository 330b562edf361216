"""Private: the one place that names the games."""

from collections.abc import Mapping
from typing import Any

from robotable.core.game import Game
from robotable.rally.course import Course
from robotable.rally.game import Rally
from robotable.ricochet.game import Ricochet

__all__: list[str] = []


def games(courses: Mapping[str, Course]) -> dict[str, Game[Any]]:
    offered: list[Game[Any]] = [Ricochet(), Rally(courses)]
    return {game.name: game for game in offered}
