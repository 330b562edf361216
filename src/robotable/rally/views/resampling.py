"""A whole race that agrees with one seat's view. What the view hides is drawn afresh."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import Any, cast

from pydantic import TypeAdapter
from pydantic_core import PydanticSerializationError, from_json, to_json

from robotable.core.errors import BadInput
from robotable.core.grid import Cell
from robotable.core.randomness import Dice
from robotable.core.reading import checked
from robotable.rally.board.cards import DECK, EMPTY, REGISTERS, OptionId, Program, Topic
from robotable.rally.board.course import Course
from robotable.rally.board.layout import PRINTED, Layout
from robotable.rally.board.robot import Held, Robot
from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.events import Fitted, RobotView
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import (
    Choice,
    Declaration,
    Offer,
    Phrase,
    PlayerState,
    Question,
    RaceState,
    Setup,
    Task,
)
from robotable.rally.holdem.pencils import pencil_in
from robotable.rally.holdem.trumps import concerns
from robotable.rally.option_cards import hooks
from robotable.rally.option_cards.card import Moment
from robotable.rally.option_cards.deck import CARDS, DECIDERS
from robotable.rally.turn.register_phase import AFTER_CARDS
from robotable.rally.turn.sequence import TURN
from robotable.rally.variants import rules_for, tricksy
from robotable.rally.variants.factory_rejects import USELESS
from robotable.rally.views.bookkeeping import OWN_NOTES, PUBLIC_NOTES, Interruption, Marks
from robotable.rally.views.race_views import PrivateView, PublicView

_PUBLIC, _PRIVATE = TypeAdapter(PublicView), TypeAdapter(PrivateView)
_COURSE, _CELLS, _OPTIONS = TypeAdapter(Course), TypeAdapter(tuple[Cell, ...]), TypeAdapter(TableOptions)
# An offer can be owed to a face-down card, so not every draw of those cards puts it again.
_DRAWS = 300


@lru_cache(maxsize=32)
def _course(text: bytes) -> Course:
    """The same object for each view of a course, since a course keeps what has been worked out about it."""
    parts = from_json(text)
    return checked(_COURSE, {**parts, "flags": ()}).with_flags(checked(_CELLS, parts.get("flags")))


@lru_cache(maxsize=32)
def _uncovered(text: bytes, pits: tuple[Cell, ...], flags: tuple[Cell, ...]) -> Course:
    course = _course(text)
    return replace(course, flags=(), pits=(*course.pits, *pits)).with_flags(flags)


def _rest_of_turn(after: Task) -> tuple[Task, ...]:
    return TURN[TURN.index(after) + 1 :]


class Sampler:
    """Reads a view once, and then draws races from it. Raises `BadInput` unless it is this seat's view."""

    def __init__(self, view: Mapping[str, Any], seat: int) -> None:
        if not isinstance(view, Mapping) or not isinstance(view.get("course"), dict) or "asked" not in view:
            raise BadInput("give a seat's own view of a race, such as race.view(seat)")
        try:
            text = to_json(view["course"])
        except PydanticSerializationError:
            raise BadInput("course: it holds something that no view does") from None
        self._view = public = checked(_PUBLIC, dict(view, course=_course(text)))
        self._own = checked(_PRIVATE, dict(view))
        self._notes = notes = checked(PUBLIC_NOTES, public.bookkeeping)
        self._own_notes = checked(OWN_NOTES, self._own.own_bookkeeping)
        if seat != self._own_notes.seat:
            raise BadInput(f"this is the view of seat {self._own_notes.seat}, and not of seat {seat!r}")
        self._seat = self._own_notes.seat
        options = dict([("variant", public.variant), *notes.settings.items(), *public.variants.items()])
        self._options = checked(_OPTIONS, options)
        self._rules = rules_for(self._options)
        self._printed, self._layout = public.course, PRINTED
        if notes.first_flags:  # The boards as they now lie stand in for the printed ones.
            flags, archives = public.course.flags, {robot.archive for robot in public.robots}
            markers = tuple(pit for pit in notes.covered_pits if pit in archives or pit not in flags)
            self._printed = _uncovered(text, notes.covered_pits, notes.first_flags)
            self._layout = Layout((), flags, notes.fallen_flags, markers)

    def race(self, seed: str) -> RaceState:
        """The seed decides the hidden cards, and every later deal."""
        for attempt in range(_DRAWS):
            race = self._drawn(seed, Dice(seed, "unseen", attempt))
            if not (stop := self._own_notes.interruption):
                return race
            if offer := self._offer(race, stop):
                return replace(race, offer=offer)
        return replace(race, offer=self._void_offer())

    def _drawn(self, seed: str, dice: Dice) -> RaceState:
        view, notes = self._view, self._notes
        cards, option_cards = iter(dice.shuffled(self._unseen())), iter(dice.shuffled(self._unseen_options()))
        robots, players = {}, {}
        for shown in view.robots:
            robot = self._robot(shown, cards, option_cards)
            robots[shown.seat], players[shown.seat] = (
                self._own_secrets(robot, cards)
                if shown.seat == self._seat
                else self._team_mates_secrets(shown, robot, cards)
                if shown.seat in self._own_notes.plans
                else self._rivals_secrets(shown, robot, cards, dice)
            )
        for seat in view.awaited if view.deciding == "tricksy" else ():
            dealt = self._dealt_options() if seat == self._seat else islice(option_cards, tricksy.DEALT)
            players[seat] = replace(players[seat], offer=tricksy.offer_of(seat, tuple(dealt)))
        cleaning_up = view.register == REGISTERS and not notes.programmed
        race = RaceState(
            Setup(self._options, self._printed, seed),
            robots,
            players,
            deck=tuple(cards),
            turn=view.turn,
            programmed=notes.programmed,
            register=REGISTERS if cleaning_up else view.register - 1,
            acted=view.acted,
            agenda=self._agenda(robots),
            question=self._question(),
            playback_ends=view.opens or 0.0,
            flop=view.flop,
            button=view.button,
            option_deck=tuple(islice(option_cards, notes.options_left)),
            option_discards=cast(tuple[OptionId, ...], (*notes.option_discards, *option_cards)),
            pushed=notes.pushed,
            wrecks=notes.wrecks,
            layout=self._layout,
            seized=notes.seized,
            capped=notes.capped,
        )
        referee = Referee(race, self._rules, race.playback_ends, playback=False)
        if stop := self._own_notes.interruption:
            self._interrupt(referee, stop)
        if view.declared:
            self._declare(referee, Declaration(view.declared.seat, view.declared.card), dice)
        self._restore_own_choices(referee)
        return referee.race

    def _unseen(self) -> list[int]:
        own, robots = self._own, self._view.robots
        pairs = (pair for pairs in (own.pairs, *(robot.pairs for robot in robots)) for pair in pairs if pair)
        seen = {*own.hand, *own.program, *own.stored.values(), *self._own_notes.spare, *self._view.flop}
        seen.update(pair.card for pair in pairs)
        seen.update(card for plan in self._own_notes.plans.values() for card in plan.placed)
        seen.update(face for robot in robots for face in robot.registers if isinstance(face, int))
        return [card for card in DECK if card not in seen]

    def _dealt_options(self) -> list[OptionId]:
        """The cards of which this seat is to keep one (V11)."""
        offer = self._own.offer
        return (
            [way.option for way in offer.choices if way.option] if offer and offer.card == "tricksy" else []
        )

    def _unseen_options(self) -> list[OptionId]:
        fitted = (*self._own.fitted, *(held for robot in self._view.robots for held in robot.options))
        seen = {*self._notes.option_discards, *self._dealt_options(), *(held.card for held in fitted)}
        seen.update(card for plan in self._own_notes.plans.values() for card in plan.options)
        seen.update(USELESS if self._options.factory_rejects else ())
        return [card for card in CARDS if card not in seen] if self._options.option_cards else []

    def _robot(self, shown: RobotView, cards: Iterator[int], option_cards: Iterator[OptionId]) -> Robot:
        """With its option cards, and with only the registers that are face up."""
        mine, marks = shown.seat == self._seat, self._notes.marks.get(shown.seat, Marks())

        if plan := self._own_notes.plans.get(shown.seat):
            option_cards = (
                card for card, public in zip(plan.options, shown.options, strict=False) if not public.card
            )

        def held(public: Fitted, known: Fitted) -> Held:
            if known.card is None:
                return Held(card := next(option_cards), CARDS[card].charges, secret=True)
            stored = self._own.stored.get(known.card) if mine else next(cards) if known.stored else None
            return Held(known.card, known.left, stored, known.on, secret=public.card is None)

        registers = tuple(face if isinstance(face, int) else None for face in shown.registers)
        return Robot(
            shown.at,
            shown.facing,
            shown.archive,
            damage=shown.damage,
            lives=shown.lives,
            flags=shown.flags,
            down=shown.condition == "down",
            announced=shown.announced,
            registers=registers,
            face_up=tuple(register for register, card in enumerate(registers) if card),
            wreck=marks.wreck,
            place=shown.place,
            options=tuple(map(held, shown.options, self._own.fitted if mine else shown.options)),
            pairs=shown.pairs,
            aimed_locks=marks.aimed_locks,
            blind=marks.blind,
            adrift=marks.adrift,
            controller=shown.controller,
            mortal=not self._options.unlimited_lives,
            played=shown.played,
            role=shown.role,
        )

    def _own_secrets(self, robot: Robot, cards: Iterator[int]) -> tuple[Robot, PlayerState]:
        own = self._own
        program = tuple(next(cards) if r in robot.blind else card for r, card in enumerate(own.program))
        pairs = list(zip(own.pairs, own.programmable, strict=True))
        player = PlayerState(
            hand=own.hand,
            draft=own.draft,
            power_down=own.power_down,
            ask_to_trump=own.ask_to_trump,
            pairs=tuple(pair if drafted else None for pair, drafted in pairs),
            spare=self._own_notes.spare,
            late_lock=self._notes.marks.get(self._seat, Marks()).late_lock,
            selected=own.selected,
            timeouts=own.timeouts,
        )
        loaded = tuple(None if drafted else pair for pair, drafted in pairs)
        return replace(robot, registers=program, pairs=loaded), player

    def _team_mates_secrets(
        self, shown: RobotView, robot: Robot, cards: Iterator[int]
    ) -> tuple[Robot, PlayerState]:
        """Its plan is known, and the rest of its hand is not (T3)."""
        plan, marks = self._own_notes.plans[shown.seat], self._notes.marks.get(shown.seat, Marks())
        registers = tuple(next(cards) if r in robot.blind else card for r, card in enumerate(plan.registers))
        robot = replace(robot, registers=registers, pairs=plan.loaded_pairs)
        locked = [r for r in robot.locks if r != marks.late_lock]
        kept = {*(registers[r] for r in locked), *(pair.card for r in locked if (pair := robot.pairs[r]))}
        placed = [card for card in plan.placed if card not in kept]
        rest = tuple(islice(cards, max(0, self._hand_size(robot) - len(placed)) if robot.running else 0))
        player = PlayerState(
            draft=plan.draft,
            pencils=plan.pencils,
            power_down="ask" if robot.running and robot.damage and self._view.may_power_down else False,
            pairs=plan.pairs,
            late_lock=marks.late_lock,
            standing_choices=plan.standing_choices,
        )
        if shown.seat in self._view.awaited:
            return robot, replace(player, hand=tuple(sorted((*placed, *rest))))
        return robot, replace(player, spare=rest)

    def _rivals_secrets(
        self, shown: RobotView, robot: Robot, cards: Iterator[int], dice: Dice
    ) -> tuple[Robot, PlayerState]:
        view, late_lock = self._view, self._notes.marks.get(shown.seat, Marks()).late_lock
        free = [r for r in range(REGISTERS) if r not in robot.locks or r == late_lock]
        programming = view.phase == "programming" and robot.running
        awaited = programming and shown.seat in view.awaited
        size = self._hand_size(robot)
        hidden = {register for register, face in enumerate(shown.registers) if face == "hidden"}
        if any(other.controller == shown.seat for other in view.robots) and not robot.running:
            hidden = set(range(view.register, REGISTERS))  # Its cards are still copied (R62).
        if robot.running and not view.flop:  # A card can be locked in before it has been revealed.
            hidden |= {register for register in robot.locks if register != late_lock}
        if programming and not awaited:
            # In Hold 'Em nobody can tell yet which registers are open, and so each may be.
            hidden.update(islice((r for r in dice.shuffled(free) if not view.flop or dice.below(2)), size))
        registers: Program = tuple(
            card or (next(cards) if register in hidden else None)
            for register, card in enumerate(robot.registers)
        )
        robot = replace(robot, registers=registers)
        if awaited:
            return robot, PlayerState(hand=tuple(sorted(islice(cards, size))), late_lock=late_lock)
        stop, spare = self._own_notes.interruption, 0
        if robot.running and (programming or (stop and Task("discard_spares") in stop.agenda)):
            placed = sum(registers[register] is not None for register in free)
            spare = max(size - placed, int(bool(stop and stop.asking.seat == shown.seat)))
        # Whether it will power down is a secret too, so it is asked when the time comes.
        undecided = robot.running and robot.damage and view.may_power_down and not view.register
        return robot, PlayerState(
            spare=tuple(islice(cards, spare)), power_down="ask" if undecided else False, late_lock=late_lock
        )

    def _hand_size(self, robot: Robot) -> int:
        """Extra Memory is shown at the deal, and Recompile's damage comes after it (R52, R65)."""
        shown = replace(robot, options=tuple(held for held in robot.options if not held.secret))
        recompiled = any(held.card == "recompile" and held.on for held in shown.options)
        size = hooks.hand_size(shown, self._view.hand_size - robot.damage + recompiled)
        return max(size, 0 if self._view.flop else robot.unlocked)

    def _question(self) -> Question | None:
        view = self._view
        if view.phase == "finished":
            return None
        seats = tuple(seat for seat in view.awaited if seat != self._seat or self._own.asked)
        return Question(view.phase, seats, view.opens or 0.0, view.deadline or 0.0)

    def _agenda(self, robots: Mapping[int, Robot]) -> tuple[Task, ...]:
        view, seats = self._view, list(robots)
        if self._notes.opening:
            return self._notes.opening
        match view.phase:
            case "programming":
                return _rest_of_turn(Task("deal"))
            case "announcing":
                later = seats[seats.index(view.awaited[0]) + 1 :]
                return (*(Task("announce", seat) for seat in later), *_rest_of_turn(Task("lock_in")))
            case "declaring" | "trumping":
                declarer = view.declared.seat if view.declared else view.awaited[0]
                return (
                    *[Task("trump_window")] * (view.phase == "declaring"),
                    *(Task("run_declared", declarer), Task("revealed"), Task("move")),
                    *(*AFTER_CARDS, Task("finish")),
                    *_rest_of_turn(Task("ready"))[view.register :],
                )
            case "waking" | "reentering":
                last = robots[view.awaited[0]].wreck
                wrecks = sorted((robot.wreck, seat) for seat, robot in robots.items() if robot.wreck > last)
                return (*(Task("reenter", seat) for _, seat in wrecks), *_rest_of_turn(Task("clean_up")))
        return ()

    def _interrupt(self, referee: Referee, stop: Interruption) -> None:
        """Take the turn to where an offer has stopped it."""
        for use in stop.uses:
            referee.set_held(use.seat, use.card, spent=use.spent, touched=use.touched)
        shots = list(stop.shots)
        for index, place in stop.picked.items():
            target = referee.robots[cast(int, shots[index].target)]
            shots[index] = replace(shots[index], strips=target.options[place].card)
        referee.set(agenda=stop.agenda, move=stop.move, shots=tuple(shots), scored=stop.scored)
        self._add_face_down_hooks(referee, stop.asking)

    def _add_face_down_hooks(self, referee: Referee, asking: Task) -> None:
        """Let the rivals' face-down cards act at the moment under way, if their turn is still to come."""
        card, step = asking.details[:2]
        if card not in CARDS:
            return
        moment = cast(Moment, "aim" if step == "ask_owner" else step)
        owners = {asking.seat: referee.robots[asking.seat]} if moment == "running" else referee.robots
        tasks, agenda = hooks.tasks(owners, moment), referee.race.agenda
        if (current := Task("hook", asking.seat, (card, moment))) in tasks:
            to_come = (
                task
                for task in tasks[tasks.index(current) + 1 :]
                if task in agenda or (task.seat != self._seat and _face_down(referee, task))
            )
            begun = next(index for index, task in enumerate(agenda) if task.name != "option")
            rest = (task for task in agenda[begun:] if task not in tasks)
            referee.set(agenda=(*agenda[:begun], *to_come, *rest))

    def _declare(self, referee: Referee, declaration: Declaration, dice: Dice) -> None:
        referee.set(declaration=declaration)
        view, seat = self._view, self._seat
        if view.phase != "trumping":
            return
        cases = concerns(referee.race)
        answered = (other for other in cases if other != seat and other not in view.awaited)
        trumps = (*(other for other in answered if dice.below(2)), *[seat] * self._own_notes.trumped)
        silent = (seat,) if seat in view.awaited and not self._own.asked else ()
        referee.set(declaration=replace(declaration, trumps=trumps, silent=silent, cases=cases))

    def _restore_own_choices(self, referee: Referee) -> None:
        seat, own = self._seat, self._own
        chosen = {
            standing.card: standing.current
            for standing in own.standing_choices
            if standing.current != DECIDERS[standing.card].standing_choice(referee.race, seat)
        }
        referee.set_player(seat, standing_choices=chosen)
        if own.pencils != EMPTY:
            pencil_in(referee, seat, own.pencils)

    def _offer(self, race: RaceState, stop: Interruption) -> Offer | None:
        """Have the card put its offer again, by its own rules and with the cards that were drawn."""
        assert self._view.deciding
        referee = Referee(race, self._rules, race.playback_ends, playback=False)
        referee.set_player(stop.asking.seat, standing_choices={cast(Topic, self._view.deciding): "ask"})
        referee.perform(stop.asking)
        return referee.race.offer

    def _void_offer(self) -> Offer:
        """An offer about a robot whose player has since left the table. No answer does anything."""
        assert self._view.deciding
        if not (offer := self._own.offer):
            return Offer(self._view.deciding, Phrase("abort"), (Choice(Phrase("carry_on")),), 0)
        choices = tuple(
            Choice(Phrase(way.code, way.params), None, way.card, way.option, way.seat, way.at, way.facing)
            for way in offer.choices
        )
        return Offer(offer.card, Phrase(offer.code, offer.params), choices, offer.default)


def _face_down(referee: Referee, hook: Task) -> bool:
    held = referee.robots[hook.seat].held(str(hook.details[0]))
    return bool(held and held.secret)
