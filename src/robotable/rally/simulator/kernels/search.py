"""The search for a program: where every distinct one leads if nobody interferes, and what that is worth.

`moves` is a chart's table of that name, and `left` holds the tables of goals. `nodes` is room to work in.
"""

from robotable.core.kernels import inlined, kernel
from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.robot import FATAL_DAMAGE, REENTRY_DAMAGE
from robotable.rally.simulator.kernels.dealing import below
from robotable.rally.simulator.kernels.register_phase import within_arm
from robotable.rally.simulator.kernels.robots import locks
from robotable.rally.simulator.layout import CARD_MOTIONS, IDLE, NO_CARD, NOWHERE, Array, Floor, Pawn, State
from robotable.rally.simulator.search_layout import Choice, Node, Search

_HASH = 0x2545F4914F6CDD1D
_BISECTIONS = 24
_SORTED = 32


@inlined
def worth_of(floor: Floor, search: Search, left: Array, node: Node, register: int) -> float:
    """With `register` to come next. At the end of the turn, a site's repair and its card count (R34)."""
    if node.flags == floor.flag_count:
        return search.win + node.spare
    row, column = search.row + min(node.flags - search.first, search.stages - 1), register % left.shape[1]
    back = here = left[row, column, node.pose]
    if search.caution or not node.pose:
        back = left[row, column, 4 * node.archive]
        for facing in range(1, 4):
            back = min(back, left[row, column, 4 * node.archive + facing])
    if not node.pose:
        return float(-back - search.toll[REENTRY_DAMAGE] - search.life)
    cell = node.pose >> 2
    site = floor.sites[cell] >> REGISTERS & (register == REGISTERS)
    damage = max(0, node.damage - site * floor.sites_repair)
    cards = site * (floor.upgrades[cell] + 1 - floor.sites_repair)
    return float(search.option * cards - here - search.caution * (back - here) - search.toll[damage])


@inlined
def start_from(node: Node, robot: Pawn) -> None:
    node.pose = 4 * robot.cell + robot.facing if robot.cell else NOWHERE
    node.archive, node.damage, node.flags = robot.archive, robot.damage, robot.flags
    node.route = node.path = node.spare = node.used = node.opens = node.pairs = 0


@kernel
def _offer(choice: Choice, card: int, is_open: int, takes: int, needs: int) -> None:
    choice.card, choice.open, choice.takes, choice.needs = card, is_open, takes, needs
    choice.motion, choice.pair = CARD_MOTIONS[card // 10], NO_CARD


@kernel
def _list_choices(floor: Floor, state: State, search: Search, register: int) -> int:
    robot, choices, count, flop_kinds = state.robots[search.index], search.choices, 0, 0
    if robot.down or (robot.acted and register == state.register):
        _offer(choices[0], NO_CARD, 0, 0, 0)
        return 1
    for number in range(floor.flop_size * (search.from_flop >> register & 1)):
        card = robot.pencils[register] or state.flop[number]
        kind = 1 << CARD_MOTIONS[card // 10]
        if not flop_kinds & kind:
            _offer(choices[count], card, 1, 0, 0)
            flop_kinds, count = flop_kinds | kind, count + 1
    for number in range(robot.hand_size * (search.from_hand >> register & 1)):
        motion, needs = CARD_MOTIONS[robot.hand[number] // 10], 0
        for earlier in range(number):
            if CARD_MOTIONS[robot.hand[earlier] // 10] == motion:
                needs = 1 << earlier
        if not flop_kinds >> motion & search.lean:
            _offer(choices[count], robot.hand[number], 0, 1 << number, needs)
            count += 1
    if not count:
        _offer(choices[0], robot.registers[register], 0, 0, 0)
        choices[0].motion, count = robot.motions[register] or choices[0].motion, 1
    for number in range(search.extra_count):
        if search.extras[number].registers >> register & 1:
            choices[count] = search.extras[number]
            count += 1
    return count


@inlined
def _extend(floor: Floor, robot: Pawn, moves: Array, node: Node, choice: Choice, register: int) -> None:
    """Take a copy of its parent one register on."""
    idle = choice.open & locks(node.damage, robot.aimed_locks) >> register  # H9.
    pose = moves[register, IDLE if idle else choice.motion, node.pose]
    node.damage = min(FATAL_DAMAGE, node.damage + floor.beams[pose >> 2])
    cell, flag = pose >> 2, floor.flags[node.flags, register]
    node.spare += node.flags == floor.flag_count
    if not pose or node.damage == FATAL_DAMAGE:
        pose = NOWHERE
    elif cell == flag or (robot.arm and within_arm(floor, cell, flag)):
        node.archive, node.flags = flag, node.flags + 1
        pose *= node.flags != floor.flag_count
    elif floor.sites[cell] >> register & 1:
        node.archive = cell
    node.pose, node.route, node.path = pose, node.route * _HASH + (pose >> 2), node.path * _HASH + pose
    node.card, node.open, node.pair, node.motion = choice.card, choice.open, choice.pair, choice.motion
    node.used |= choice.takes
    node.opens += choice.open
    node.pairs += choice.pair != NO_CARD


@kernel
def _keep_best(nodes: Array, first: int, last: int, width: int) -> int:
    """Move the best `width` of these nodes to their front. Of equals, the first are kept."""
    low = high = nodes[first].worth
    for number in range(first, last):
        low, high = min(low, nodes[number].worth - 1), max(high, nodes[number].worth)
    room = width  # For those between `low` and `high`, once all above `high` are in.
    for _ in range(_BISECTIONS):
        middle, above = (low + high) / 2, 0
        for number in range(first, last):
            above += nodes[number].worth > middle
        if above > width:
            low = middle
        else:
            high, room = middle, width - above
        if not room:
            break
    kept = first
    for number in range(first, last):
        worth = nodes[number].worth
        if worth > high or (worth > low and room > 0):
            room -= worth <= high
            nodes[kept] = nodes[number]
            kept += 1
    if width <= _SORTED:  # Best first, so that of programs that end alike, one that leads all the way wins.
        for number in range(first + 1, kept):
            while number > first and nodes[number].worth > nodes[number - 1].worth:
                nodes[kept] = nodes[number]
                nodes[number] = nodes[number - 1]
                nodes[number - 1] = nodes[kept]
                number -= 1
    return kept


@kernel
def search_programs(
    floor: Floor, state: State, search: Search, left: Array, moves: Array, nodes: Array
) -> tuple[int, int]:
    """Fill the registers that are left. The whole programs are the nodes from the one number to the other."""
    robot, first, last = state.robots[search.index], 0, 1
    start_from(nodes[0], robot)
    for register in range(state.register, REGISTERS + 1):
        count = _list_choices(floor, state, search, register) if register < REGISTERS else 0
        # If room runs short, each register that is left gets an equal share of it.
        width = (len(nodes) - last) // max(1, REGISTERS - register) // max(1, count)
        width = min(width, search.width) if search.width else width
        if last - first > width or not count:
            for number in range(first, last):
                error = search.blur * (below(state, 1001) / 500 - 1) if search.blur else 0.0
                nodes[number].worth = worth_of(floor, search, left, nodes[number], register) + error
            if not count:
                break
            last = _keep_best(nodes, first, last, width)
        end = last
        for parent in range(first, last):
            used, may_pair = nodes[parent].used, nodes[parent].pairs < search.most_pairs
            for number in range(count):
                choice = search.choices[number]
                if used & (choice.takes | choice.needs) == choice.needs and (may_pair or not choice.pair):
                    nodes[end] = nodes[parent]
                    nodes[end].parent = parent
                    _extend(floor, robot, moves, nodes[end], choice, register)
                    end += 1
        first, last = last, end
    return first, last


@kernel
def load_program(robot: Pawn, nodes: Array, number: int, first_register: int) -> None:
    """Put a whole program into a robot's registers and pencils."""
    for register in range(REGISTERS - 1, first_register - 1, -1):
        node = nodes[number]
        number = node.parent
        if node.card:
            robot.registers[register] = node.card * (1 - node.open)
            robot.pencils[register], robot.pairs[register] = node.card * node.open, node.pair
            robot.motions[register] = node.motion * (node.motion != CARD_MOTIONS[node.card // 10])
        robot.expected[register] = nodes[number].pose


@kernel
def load_best(floor: Floor, state: State, search: Search, left: Array, moves: Array, nodes: Array) -> None:
    """Program a robot with the best that a search finds. Of equals, it takes the one that is most open."""
    first, last = search_programs(floor, state, search, left, moves, nodes)
    best = first
    for number in range(first, last):
        if nodes[number].worth + 1e-6 * nodes[number].opens > nodes[best].worth + 1e-6 * nodes[best].opens:
            best = number
    if last > first:
        load_program(state.robots[search.index], nodes, best, state.register)
