"""The deal, programming, its timer and power-down announcements (R6 to R10)."""

from dataclasses import replace

from robotable.core.errors import Refusal
from robotable.core.fields import HOUR
from robotable.rally.board.cards import DECK, EMPTY, REGISTERS, Program
from robotable.rally.board.robot import Robot
from robotable.rally.engine.actions import Commit, Draft, Intent, PowerDown, Slot
from robotable.rally.engine.events import Dealt, Loaded, Shift, TurnBegan
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import RaceState, Task
from robotable.rally.option_cards import hooks
from robotable.rally.option_cards.pairs import checked_pairs

PROGRAMMING_SECONDS = 300
DECISION_SECONDS = 15


def deal(referee: Referee, _: int) -> None:
    """Begin announced power downs, shuffle, deal the hands, and ask for programs (R6, R10)."""
    for seat, robot in referee.robots.items():
        if robot.announced:
            referee.clear_registers(seat)
            referee.set_robot(seat, damage=0, aimed_locks=())
        referee.set_robot(seat, down=robot.announced, announced=False)
    kept = {card for robot in referee.robots.values() for card in _cards_on(robot)}
    referee.set(deck=referee.dice("deal").shuffled(card for card in DECK if card not in kept), discards=())
    for seat, robot in referee.robots.items():
        size = hooks.hand_size(robot, referee.rules.hand_size - robot.damage)
        hand = referee.draw(max(0, size)) if robot.running else ()
        _start_turn_with(referee, seat, hand)
    referee.perform(Task("hands_dealt"))
    race = referee.race
    referee.tell(TurnBegan(race.turn, referee.key_frame(), race.flop, race.button, _shift_so_far(referee)))
    programmers = [seat for seat in race.robots if _programs(race, seat)]
    for seat, player in race.players.items():
        if player.hand:
            referee.tell(Dealt(seat, player.hand))
        if race.robots[seat].running and seat not in programmers:
            # There is no program to send the answer with, so the power-down question is put.
            referee.set_player(seat, hand=(), spare=player.hand, power_down="ask")
        hooks.call(referee, seat, "dealt")
    referee.ask("programming", programmers, _shared_clock(referee) or PROGRAMMING_SECONDS)
    turn_timer(referee)


def _shared_clock(referee: Referee) -> int | None:
    """The seconds that everyone gets to program, at a table that does without the timer (V1)."""
    hours = referee.race.setup.options.pace_hours
    return hours * HOUR if hours else referee.rules.turn_seconds


def _shift_so_far(referee: Referee) -> Shift | None:
    """The parts of the course that these rules can change, so that the turn can be drawn by itself."""
    race, rules = referee.race, referee.rules
    floor = race.layout.floor(race.setup.course) if rules.boards_turn else None
    return Shift(race.course.flags, floor) if floor or rules.flags_move else None


def _cards_on(robot: Robot) -> Program:
    stored = (held.stored for held in robot.options)
    return (*robot.registers, *(pair.card for pair in robot.pairs if pair), *stored)


def _start_turn_with(referee: Referee, seat: int, hand: tuple[int, ...]) -> None:
    """Give a player their hand, and forget their plan for the last turn."""
    race = referee.race
    referee.set_player(
        seat,
        hand=tuple(sorted(hand)),
        draft=EMPTY,
        pairs=EMPTY,
        spare=(),
        power_down=False,
        late_lock=None,
        selected=None,
        timeouts=tuple(timeout for timeout in race.players[seat].timeouts if timeout.turn == race.turn - 1),
    )


def _programs(race: RaceState, seat: int) -> bool:
    """Whether a seat programs this turn. It needs a card, and a register to put it in (R7).

    A slow game also waits for a player with no card to place, who may still pencil cards in or power down.
    """
    robot = race.robots[seat]
    if race.slow:
        return robot.running
    has_card = race.players[seat].hand or any(held.stored for held in robot.options)
    return bool(robot.running and robot.unlocked and has_card)


def turn_timer(referee: Referee) -> None:
    """Start the timer if only one player is still programming (R8). Call whenever that number changes."""
    question = referee.race.question
    alone = question and question.phase == "programming" and len(question.seats) == 1
    if question and alone and not _shared_clock(referee):
        last_call = max(referee.now, question.opens) + referee.race.setup.options.timer
        referee.set(question=replace(question, deadline=min(question.deadline, last_call)))


def _placed(referee: Referee, seat: int, slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
    """Check a plan's slots, and return all five, with None for each locked register.

    The plan may leave a locked register out, or repeat its card.
    """
    robot, hand = referee.robots[seat], referee.race.players[seat].hand
    free = referee.race.programmable(seat)
    if len(slots) not in (len(free), REGISTERS):
        raise Refusal("incomplete_program", f"A program lists all {REGISTERS} registers.")
    given = dict(zip(free if len(slots) == len(free) else range(REGISTERS), slots, strict=True))
    for register, slot in given.items():
        if register not in free and slot not in (None, robot.registers[register]):
            raise Refusal("register_locked", f"Register {register + 1} is locked.", register=register + 1)
    placed = tuple(given[register] if register in free else None for register in range(REGISTERS))
    for slot in placed:
        if isinstance(slot, int) and slot not in hand:
            raise Refusal("not_in_hand", f"Card {slot} is not in your hand.")
        if isinstance(slot, int) and placed.count(slot) > 1:
            raise Refusal("card_used_twice", f"Card {slot} is in two registers.")
    return placed


def save_draft(referee: Referee, seat: int, plan: Draft | Commit) -> None:
    referee.require_asked(seat, "programming")
    draft = _placed(referee, seat, plan.registers)
    pairs = checked_pairs(referee.race, seat, draft, plan.pairs or EMPTY)
    referee.set_player(seat, draft=draft, pairs=pairs)
    if plan.power_down is not None:
        _intend(referee, seat, plan.power_down)
    referee.rules.planned(referee, seat, plan)


def commit(referee: Referee, seat: int, plan: Commit) -> None:
    """Load a player's final program into their robot (R7)."""
    save_draft(referee, seat, plan)
    _load(referee, seat, _drafted(referee, seat))
    turn_timer(referee)
    if not referee.race.question:  # Whoever has programmed has seen the last turn, or chose not to.
        referee.set(playback_ends=min(referee.race.playback_ends, referee.now + 1))


def time_out(referee: Referee, seat: int) -> None:
    """Load a draft when time runs out. Its cards stay, and the rules fill the rest (R8)."""
    referee.set_player(seat, idle=referee.race.players[seat].draft == EMPTY)
    _load(referee, seat, referee.rules.complete(referee, seat, _drafted(referee, seat)))
    referee.show("timed_out", seat)


def _drafted(referee: Referee, seat: int) -> Program:
    slots = (referee.race.players[seat].draft[register] for register in referee.race.programmable(seat))
    return tuple(slot if isinstance(slot, int) else None for slot in slots)


def _load(referee: Referee, seat: int, cards: Program) -> None:
    robot, player = referee.robots[seat], referee.race.players[seat]
    placed = dict(zip(referee.race.programmable(seat), cards, strict=True))
    referee.set_robot(
        seat,
        registers=tuple(placed.get(register, card) for register, card in enumerate(robot.registers)),
        pairs=tuple(new or locked for new, locked in zip(player.pairs, robot.pairs, strict=True)),
    )
    used = _cards_on(referee.robots[seat])
    spare = tuple(card for card in player.hand if card not in used)
    referee.set_player(seat, hand=(), draft=EMPTY, pairs=EMPTY, spare=spare)
    referee.tell(Loaded(seat, referee.robots[seat].registers))
    referee.answered(seat)


def lock_in(referee: Referee, _: int) -> None:
    referee.set(programmed=True)
    referee.show("programmed")
    announcements = (Task("announce", seat) for seat in referee.robots)
    referee.do_next(*hooks.tasks(referee.robots, "programmed"), Task("discard_spares"), *announcements)


def discard_spares(referee: Referee, _: int) -> None:
    for seat, player in referee.race.players.items():
        referee.discard(player.spare)
        referee.set_player(seat, spare=())


def announce(referee: Referee, seat: int) -> None:
    """Announce a robot's power down, or ask its player (R9). Most have answered with their program."""
    robot, intent = referee.robots[seat], referee.race.players[seat].power_down
    if not robot.running or not robot.damage:
        return
    if intent == "ask":
        referee.ask("announcing", [seat], DECISION_SECONDS)
    elif intent:
        referee.set_robot(seat, announced=True)
        referee.show("announced", seat)


def _intend(referee: Referee, seat: int, intent: Intent) -> None:
    robot = referee.robots[seat]
    if intent is not False and not (robot.running and robot.damage):
        raise Refusal("no_damage", "Only a running robot with damage may announce a power down.")
    referee.set_player(seat, power_down=intent)


def answer_announcement(referee: Referee, seat: int, action: PowerDown) -> None:
    if referee.asked(seat, "announcing"):
        _intend(referee, seat, decided(action))
        referee.answered(seat)
        announce(referee, seat)
    elif referee.race.register < 0 and (
        not referee.race.programmed or Task("announce", seat) in referee.race.agenda
    ):
        _intend(referee, seat, action.power_down)
    else:
        raise Refusal(
            "not_asked", "It is too late to change this turn's power-down announcement.", case="power_down"
        )


def decided(action: PowerDown) -> bool:
    if action.power_down == "ask":
        raise Refusal("answer_needed", "You are being asked now: answer true or false.")
    return action.power_down
