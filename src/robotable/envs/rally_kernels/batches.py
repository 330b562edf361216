"""The kernels that Python calls. Each works on the races whose indexes are `chosen`."""

from robotable.envs.rally_kernels.layout import AGENT, OVER
from robotable.envs.rally_kernels.observing import observe
from robotable.envs.rally_kernels.questions import (
    answer,
    list_answers,
    next_question,
    next_turn,
    play_random_rivals,
)
from robotable.rally.simulator.kernels.dealing import below
from robotable.rally.simulator.layout import Array

BEGIN = -1  # In place of an action.


def play(
    settings: Array, floors: Array, starts: Array, states: Array, tables: Array, chosen: Array, actions: Array
) -> None:
    """Take an action for whoever is asked, or begin a race, and play on to an agent's or a bot's question.

    An illegal action counts as the lowest legal one.
    """
    for number in range(len(chosen)):
        race, action = chosen[number], actions[number]
        state, table = states[race], tables[race]
        if action == BEGIN:
            table.course, table.viewer = below(state, len(floors)), below(state, starts[0].count)
            dice = state.dice
            states[race] = starts[table.course]
            state.dice, table.truncated, table.illegal, table.moved = dice, 0, 0, 1
            for index in range(state.count):
                table.players[index] = AGENT if index == table.viewer else settings[0].rivals
                table.flags[index] = 0
            next_turn(floors[table.course], state, table)
            next_question(settings[0], floors[table.course], state, table)
            list_answers(floors[table.course], state, table)
        else:
            lowest, legal = table.legal[0], False
            for choice in range(table.legal_count):
                lowest, legal = min(lowest, table.legal[choice]), legal or table.legal[choice] == action
            if table.players[table.asked] == AGENT:
                table.illegal = not legal
            answer(settings[0], floors[table.course], state, table, action if legal else lowest)
        play_random_rivals(settings[0], floors[table.course], state, table)


def report(
    settings: Array,
    floors: Array,
    states: Array,
    tables: Array,
    chosen: Array,
    maps: Array,
    side: int,
    observations: Array,
    masks: Array,
    rewards: Array,
) -> None:
    """Write each robot's reward since the last report, and the observation of the agent that is asked."""
    for race in chosen:
        state, table = states[race], tables[race]
        for index in range(state.count):
            robot = state.robots[index]
            rewards[race, index] = settings[0].flag_reward * (robot.flags - table.flags[index])
            table.flags[index] = robot.flags
            if table.question == OVER and not table.truncated and (state.over or not robot.lives):
                rewards[race, index] += 1 if robot.place == 1 else -1
        if table.question != OVER and table.asked != table.viewer:
            table.viewer, table.moved = table.asked, 1
        observe(floors[table.course], state, table, maps, side, observations[race], masks[race])
