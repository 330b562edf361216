"""Private: the one place that names the games."""

from collections.abc import Callable, Mapping
from typing import Any

from robotable.core.awards import Log, Statistics
from robotable.core.game import Game
from robotable.core.scoring import Scoring
from robotable.rally import awards as rally_awards
from robotable.rally import scoring as rally_scoring
from robotable.rally.board.course import Course
from robotable.rally.game import Rally
from robotable.ricochet.game import awards as ricochet_awards
from robotable.ricochet.game import scoring as ricochet_scoring
from robotable.ricochet.game.state_machine import Ricochet

__all__: list[str] = []

SCORINGS: dict[str, Scoring[Any]] = {
    Ricochet.name: ricochet_scoring.SCORING,
    Rally.name: rally_scoring.SCORING,
}

STATISTICS: dict[str, Callable[[Log], Statistics]] = {
    Ricochet.name: ricochet_awards.statistics,
    Rally.name: rally_awards.statistics,
}


def games(courses: Mapping[str, Course]) -> dict[str, Game[Any]]:
    offered: list[Game[Any]] = [Ricochet(), Rally(courses)]
    return {game.name: game for game in offered}
