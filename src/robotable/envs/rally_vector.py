"""RoboRally for Gymnasium's `make_vec`: a batch of races without option cards, on the compiled simulator."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from robotable import rally
from robotable.core.errors import BadInput, require_known
from robotable.core.grid import DIRECTIONS
from robotable.envs.common import checked_count, picture_size, rendered
from robotable.envs.rally_game import checked_flag_reward
from robotable.envs.rally_kernels import engine, layout
from robotable.envs.rally_kernels.batches import BEGIN
from robotable.envs.rally_observation import Parts, course_seen
from robotable.envs.rally_rivals import SKILLS, Rivals
from robotable.envs.rally_steps import ACTIONS, MOST_CHOICES
from robotable.envs.vector import Array, CompiledVectorEnv, Indexes
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.course import MAX_SIDE, Course
from robotable.rally.board.drawing import DrawnRobot, draw_course
from robotable.rally.board.svg import course_svg
from robotable.rally.simulator.layout import FLOOR, FLOP_SIZE, STATE
from robotable.rally.simulator.simulation import simulator_for
from robotable.rally.simulator.states import state_of

_RIVALS = {"self": layout.AGENT, "random": layout.RANDOM} | dict.fromkeys(SKILLS, layout.BOT)
_OPTIONS = ("lives", "unlimited_lives", "set_to_kill")
_MOST_TURNS = 30_000  # The simulator counts them in 16 bits.


def _maps(courses: Sequence[Course], radius: int) -> NDArray[np.int8]:
    """By course and facing: rows of cells, each with its planes and then a spare one for a robot."""
    side = max(max(course.width, course.height) for course in courses) + 2 * radius
    views = [course_seen(course, quarters) for course in courses for quarters in range(len(DIRECTIONS))]
    maps = np.zeros((len(views), side, side, len(views[0]) + 1), np.int8)
    maps[..., 0] = 1  # Beyond the course is as a pit.
    for room, view in zip(maps, views, strict=True):
        _, height, width = view.shape
        room[radius : radius + height, radius : radius + width, :-1] = np.moveaxis(
            view.clip(0, layout.HIGHEST), 0, -1
        )
    return maps.reshape(len(courses), len(DIRECTIONS), side, -1)


def _joined(records: Sequence[Array], kind: np.dtype[Any]) -> Array:
    """NumPy's own concatenation would drop the records' padding."""
    return np.concatenate([each.view(np.uint8) for each in records]).view(kind)


class _Picture:
    def __init__(self, course: Course, robots: Sequence[DrawnRobot] = ()) -> None:
        self._course, self._robots = course, robots

    def __str__(self) -> str:
        return draw_course(self._course, self._robots)

    def _repr_svg_(self) -> str:
        return course_svg(self._course, self._robots)


class RallyVectorEnv(CompiledVectorEnv):
    """In each race the agent has one robot, on a random dock. With `rivals="self"` it has them all, in turn.

    `course` is an id or a `Course`, or a list of them from which each race draws one. The actions and
    rewards are those of `rally_v0`. The observation shows `radius` cells around the robot.
    """

    def __init__(
        self,
        num_envs: int = 1,
        *,
        variant: str = "classic",
        players: int = 2,
        course: Course | str | Sequence[Course | str] | None = None,
        rivals: str = "random",
        radius: int = 5,
        max_turns: int = 100,
        flag_reward: float = 0.0,
        render_mode: str | None = None,
        copy: bool = True,
        **options: Any,
    ) -> None:
        count, radius = checked_count("num_envs", num_envs), checked_count("radius", radius, 0, MAX_SIDE)
        require_known("rivals", rivals, _RIVALS)
        if options.pop("option_cards", False):
            raise BadInput("the vector environment has no option cards; rally_v0 has them")
        for name in options:
            require_known("option", name, _OPTIONS)
        chosen: Sequence[Any] = course if isinstance(course, list | tuple) else [course]
        if not chosen:
            raise BadInput("course is an empty list; name at least one")
        races = [
            rally.start(players, course=c, variant=variant, option_cards=False, **options) for c in chosen
        ]
        self.courses = tuple(race.course for race in races)
        self._simulators = [simulator_for(race._state) for race in races]
        self._floors = _joined([simulator.floors for simulator in self._simulators], FLOOR)
        self._starts = _joined(
            [state_of(s.chart, r._state) for s, r in zip(self._simulators, races, strict=True)], STATE
        )
        self._starts["turn"] = 0  # The kernels deal afresh.
        turns = checked_count("max_turns", max_turns, 1, _MOST_TURNS)
        self._settings = np.array(
            [(turns, checked_flag_reward(flag_reward), _RIVALS[rivals])], engine.SETTINGS
        )
        self._rivals = Rivals(rivals, self._simulators) if rivals in SKILLS else None
        self._maps, self._side = _maps(self.courses, radius), 2 * radius + 1
        self._parts = Parts(
            {
                "question": (layout.AT_PROGRAM,),
                "program": (REGISTERS,),
                "hand": (layout.HAND,),
                "flop": (FLOP_SIZE,),
                "choices": (MOST_CHOICES, 3),
                "robots": (players, layout.ROBOT_FACTS),
                "registers": (players, REGISTERS),
                "board": (self._side, self._side, self._maps.shape[3] // self._maps.shape[2]),
            }
        )
        space = spaces.Box(-MAX_SIDE, layout.HIGHEST, (self._parts.size,), np.int8)
        super().__init__(count, space, ACTIONS, render_mode, copy)
        self._states: Array = np.zeros(count, STATE)
        self._tables: Array = np.zeros(count, engine.TABLE)
        self._vectors = np.zeros((count, self._parts.size), np.int8)
        self._masks, self._rewards = np.zeros((count, ACTIONS), np.int8), np.zeros((count, players))

    def unpack(self, observations: Array) -> dict[str, Array]:
        """The named parts of an observation or a batch of them, each in its own shape."""
        return self._parts.unpack(observations)

    def _seed(self, index: int, generator: np.random.Generator) -> None:
        self._states["dice"][index] = generator.integers(2**63)

    def _play(self, chosen: Indexes, actions: Indexes) -> None:
        """Go on in these races until the agent is asked again."""
        rules, states, tables, waiting = (self._settings, self._floors), self._states, self._tables, chosen
        while len(waiting):
            engine.play(*rules, self._starts, states, tables, waiting, actions)
            if not self._rivals:
                break
            waiting = np.flatnonzero(
                (tables["question"] != layout.OVER) & (tables["asked"] != tables["viewer"])
            )
            answers = [
                self._rivals.action(race, states[race : race + 1], tables[race]) for race in waiting.tolist()
            ]
            actions = np.array(answers, np.int64)
        outputs = self._vectors, self._masks, self._rewards
        engine.report(*rules, states, tables, chosen, self._maps, self._side, *outputs)

    def _begin(self, chosen: Indexes, options: dict[str, Any]) -> None:
        for name in options:
            require_known("option", name, ["reset_mask"])
        self._play(chosen, np.full(len(chosen), BEGIN, np.int64))

    def _advance(self, actions: Indexes, playing: NDArray[np.bool_]) -> tuple[Array, Array, Array]:
        chosen, actors = np.flatnonzero(playing), self._tables["viewer"].copy()
        self._play(chosen, actions[chosen])
        over, truncated = playing & (self._tables["question"] == layout.OVER), self._tables["truncated"] > 0
        rewards = np.where(playing, self._rewards[np.arange(self.num_envs), actors], 0.0)
        return rewards, over & ~truncated, over & truncated

    def _observations(self, copy: bool) -> Array:
        return self._vectors.copy() if copy else self._vectors

    def _facts(self) -> dict[str, Array]:
        return {
            "action_mask": self._masks,
            "player": self._tables["viewer"],
            "rewards": self._rewards,
            "course": self._tables["course"],
            "illegal": self._tables["illegal"] > 0,
        }

    def _render(self, index: int) -> Any:
        number, robots = self._tables["course"][index], self._states["robots"][index]
        place = self._simulators[number].chart.place
        drawn = [
            (place(r["cell"]), DIRECTIONS[r["facing"]], str(i)) for i, r in enumerate(robots) if r["cell"]
        ]
        # Frames have one size, whichever course is drawn.
        frame = Course(max(c.width for c in self.courses), max(c.height for c in self.courses))
        return rendered(_Picture(self.courses[number], drawn), self.render_mode, picture_size(frame))
