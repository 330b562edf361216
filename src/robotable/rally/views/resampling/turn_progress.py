"""How far the turn has come, rebuilt from a view: the question, the agenda, a declaration and an offer."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from robotable.core.randomness import Dice
from robotable.rally.board.cards import EMPTY, Topic
from robotable.rally.board.robot import Robot
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import Choice, Declaration, Offer, Phrase, Question, RaceState, Task
from robotable.rally.holdem.pencils import pencil_in
from robotable.rally.holdem.trumps import concerns
from robotable.rally.option_cards import hooks
from robotable.rally.option_cards.card import Moment
from robotable.rally.option_cards.deck import CARDS, DECIDERS
from robotable.rally.turn.register_phase import AFTER_CARDS
from robotable.rally.turn.sequence import TURN
from robotable.rally.views.bookkeeping import Interruption
from robotable.rally.views.resampling.seat_view import SeatView


def _rest_of_turn(after: Task) -> tuple[Task, ...]:
    return TURN[TURN.index(after) + 1 :]


def question_of(known: SeatView) -> Question | None:
    view = known.public
    if view.phase == "finished":
        return None
    seats = tuple(seat for seat in view.awaited if seat != known.seat or known.own.asked)
    return Question(view.phase, seats, view.opens or 0.0, view.deadline or 0.0)


def agenda_of(known: SeatView, robots: Mapping[int, Robot]) -> tuple[Task, ...]:
    view, seats = known.public, list(robots)
    if known.notes.opening:
        return known.notes.opening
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


def interrupt(known: SeatView, referee: Referee, stop: Interruption) -> None:
    """Take the turn to where an offer has stopped it."""
    for use in stop.uses:
        referee.set_held(use.seat, use.card, spent=use.spent, touched=use.touched)
    shots = list(stop.shots)
    for index, place in stop.picked.items():
        target = referee.robots[cast(int, shots[index].target)]
        shots[index] = replace(shots[index], strips=target.options[place].card)
    referee.set(agenda=stop.agenda, move=stop.move, shots=tuple(shots), scored=stop.scored)
    _add_face_down_hooks(known, referee, stop.asking)


def _add_face_down_hooks(known: SeatView, referee: Referee, asking: Task) -> None:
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
            if task in agenda or (task.seat != known.seat and _face_down(referee, task))
        )
        begun = next(index for index, task in enumerate(agenda) if task.name != "option")
        rest = (task for task in agenda[begun:] if task not in tasks)
        referee.set(agenda=(*agenda[:begun], *to_come, *rest))


def declare(known: SeatView, referee: Referee, declaration: Declaration, dice: Dice) -> None:
    referee.set(declaration=declaration)
    view, seat = known.public, known.seat
    if view.phase != "trumping":
        return
    cases = concerns(referee.race)
    answered = (other for other in cases if other != seat and other not in view.awaited)
    trumps = (*(other for other in answered if dice.below(2)), *[seat] * known.own_notes.trumped)
    silent = (seat,) if seat in view.awaited and not known.own.asked else ()
    referee.set(declaration=replace(declaration, trumps=trumps, silent=silent, cases=cases))


def restore_own_choices(known: SeatView, referee: Referee) -> None:
    seat, own = known.seat, known.own
    chosen = {
        standing.card: standing.current
        for standing in own.standing_choices
        if standing.current != DECIDERS[standing.card].standing_choice(referee.race, seat)
    }
    referee.set_player(seat, standing_choices=chosen)
    if own.pencils != EMPTY:
        pencil_in(referee, seat, own.pencils)


def offer_again(known: SeatView, race: RaceState, stop: Interruption) -> Offer | None:
    """Have the card put its offer again, by its own rules and with the cards that were drawn."""
    assert known.public.deciding
    referee = Referee(race, known.rules, race.playback_ends, playback=False)
    referee.set_player(stop.asking.seat, standing_choices={cast(Topic, known.public.deciding): "ask"})
    referee.perform(stop.asking)
    return referee.race.offer


def void_offer(known: SeatView) -> Offer:
    """An offer about a robot whose player has since left the table. No answer does anything."""
    assert known.public.deciding
    if not (offer := known.own.offer):
        return Offer(known.public.deciding, Phrase("abort"), (Choice(Phrase("carry_on")),), 0)
    choices = tuple(
        Choice(Phrase(way.code, way.params), None, way.card, way.option, way.seat, way.at, way.facing)
        for way in offer.choices
    )
    return Offer(offer.card, Phrase(offer.code, offer.params), choices, offer.default)


def _face_down(referee: Referee, hook: Task) -> bool:
    held = referee.robots[hook.seat].held(str(hook.details[0]))
    return bool(held and held.secret)
