"""The deal, programming, its timer and power-down announcements (R6 to R10)."""

from dataclasses import replace

from robotable.core.errors import Refusal
from robotable.rally.actions import Commit, Draft, Intent, Plan, PowerDown, Slot
from robotable.rally.cards import DECK, EMPTY, REGISTERS, Program
from robotable.rally.events import Dealt, Loaded, TurnBegan
from robotable.rally.pencils import pencil_in
from robotable.rally.race import Desk, Task
from robotable.rally.referee import Referee

PROGRAMMING_SECONDS = 300
DECISION_SECONDS = 15


def deal(referee: Referee, _: int) -> None:
    """R6, R10, H2."""
    for seat, robot in referee.robots.items():
        if robot.announced:
            referee.clear_registers(seat, REGISTERS)
            referee.set_robot(seat, damage=0)
        referee.set_robot(seat, down=robot.announced, announced=False)
    locked = {card for robot in referee.robots.values() for card in robot.registers}
    referee.set(deck=referee.dice("deal").shuffled(card for card in DECK if card not in locked), discards=())
    for seat, robot in referee.robots.items():
        hand = referee.draw(max(0, referee.variant.hand_size - robot.damage)) if robot.running else ()
        before = referee.race.desks[seat]
        # With no cards there is no program to send the answer with, so the question is put.
        intent: Intent = "ask" if robot.running and not hand else False
        desk = Desk(
            tuple(sorted(hand)), power_down=intent, ask_to_trump=before.ask_to_trump, idle=before.idle
        )
        referee.set(desks={**referee.race.desks, seat: desk})
    referee.set(flop=tuple(sorted(referee.draw(referee.variant.flop_size))))
    race = referee.race
    referee.tell(TurnBegan(race.turn, referee.key_frame(), race.flop, race.button))
    programmers = [seat for seat, desk in race.desks.items() if desk.hand]
    for seat in programmers:
        referee.tell(Dealt(seat, race.desks[seat].hand))
    referee.ask("programming", programmers, PROGRAMMING_SECONDS)
    turn_timer(referee)


def turn_timer(referee: Referee) -> None:
    """R8: call whenever the number of players still programming has changed."""
    question = referee.race.question
    if question and question.phase == "programming" and len(question.seats) == 1:
        last_call = max(referee.now, question.opens) + referee.race.setup.options.timer
        referee.set(question=replace(question, deadline=min(question.deadline, last_call)))


def _placed(referee: Referee, seat: int, slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
    """The five slots of a plan, with None for each locked one. Those may be left out, or repeated."""
    robot, hand = referee.robots[seat], referee.race.desks[seat].hand
    if len(slots) not in (robot.unlocked, REGISTERS):
        raise Refusal("incomplete_program", f"A program lists all {REGISTERS} registers.")
    for register in range(robot.unlocked, len(slots)):
        if slots[register] not in (None, robot.registers[register]):
            raise Refusal("register_locked", f"Register {register + 1} is locked.")
    placed = slots[: robot.unlocked]
    for slot in placed:
        if slot == "open" and not referee.variant.open_registers:
            raise Refusal("no_flop", "Only Hold 'Em has open registers.")
        if isinstance(slot, int) and slot not in hand:
            raise Refusal("not_in_hand", f"Card {slot} is not in your hand.")
        if isinstance(slot, int) and placed.count(slot) > 1:
            raise Refusal("card_used_twice", f"Card {slot} is in two registers.")
    return placed + EMPTY[robot.unlocked :]


def save_draft(referee: Referee, seat: int, plan: Draft | Commit) -> None:
    referee.require_asked(seat, "programming")
    referee.set_desk(seat, draft=_placed(referee, seat, plan.registers))
    _note_wishes(referee, seat, plan)


def _note_wishes(referee: Referee, seat: int, plan: Plan) -> None:
    if plan.power_down is not None:
        _intend(referee, seat, plan.power_down)
    pencil_in(referee, seat, referee.race.desks[seat].pencils if plan.pencils is None else plan.pencils)


def commit(referee: Referee, seat: int, plan: Commit) -> None:
    """R7, H3."""
    save_draft(referee, seat, plan)
    cards = _drafted(referee, seat)
    if None in cards and not referee.variant.open_registers:
        raise Refusal("incomplete_program", f"Register {cards.index(None) + 1} needs a card.")
    _load(referee, seat, cards)
    turn_timer(referee)
    if not referee.race.question:  # Whoever has programmed has seen the last turn, or chose not to.
        referee.set(playback_ends=min(referee.race.playback_ends, referee.now + 1))


def time_out(referee: Referee, seat: int) -> None:
    """R8, H3: placed cards stay, and the variant does the rest."""
    referee.set_desk(seat, idle=referee.race.desks[seat].draft == EMPTY)
    _load(referee, seat, referee.variant.complete(referee, seat, _drafted(referee, seat)))
    referee.show("timed_out", seat)


def _drafted(referee: Referee, seat: int) -> Program:
    slots = referee.race.desks[seat].draft[: referee.robots[seat].unlocked]
    return tuple(slot if isinstance(slot, int) else None for slot in slots)


def _load(referee: Referee, seat: int, cards: Program) -> None:
    referee.set_robot(seat, registers=cards + referee.robots[seat].registers[len(cards) :])
    referee.discard(card for card in referee.race.desks[seat].hand if card not in cards)
    referee.set_desk(seat, hand=(), draft=EMPTY)
    referee.tell(Loaded(seat, referee.robots[seat].registers))
    referee.answered(seat)


def lock_in(referee: Referee, _: int) -> None:
    referee.set(programmed=True)
    referee.show("programmed")
    referee.do_next(*(Task("announce", seat) for seat in referee.robots))


def announce(referee: Referee, seat: int) -> None:
    """R9, in dock order. Most players have answered ahead, with their program."""
    robot, intent = referee.robots[seat], referee.race.desks[seat].power_down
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
    referee.set_desk(seat, power_down=intent)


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
        raise Refusal("not_asked", "It is too late to change this turn's power-down announcement.")


def decided(action: PowerDown) -> bool:
    if action.power_down == "ask":
        raise Refusal("answer_needed", "You are being asked now: answer true or false.")
    return action.power_down
