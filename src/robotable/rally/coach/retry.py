"""A past turn as an exercise: the same position and hand, against what the rivals were seen to play."""

from collections.abc import Sequence
from dataclasses import replace

from robotable.core.game import Step
from robotable.rally.coach.positions import programming_race
from robotable.rally.coach.report import GRADES
from robotable.rally.coach.review import review_turn
from robotable.rally.coach.turns import Entrant, Turn, as_revealed, read_turns
from robotable.rally.engine.actions import Action, Declare, Trump
from robotable.rally.engine.events import Dealt
from robotable.rally.engine.state import RaceState
from robotable.rally.lessons.exercise import Exercise
from robotable.rally.lessons.verdict import Verdict


def _reopened(entrant: Entrant, turn: Turn) -> RaceState:
    """A rival's card that was never revealed is drawn afresh."""
    assert turn.programming
    scene = turn.programming
    seen = {seat: as_revealed(turn, seat) for seat in scene.robots if seat != entrant.seat}
    robots = {
        seat: replace(robot, registers=seen[seat].registers, pairs=seen[seat].pairs)
        if seat in seen
        else robot
        for seat, robot in scene.robots.items()
    }
    race = programming_race(entrant, turn, replace(scene, robots=robots))
    loaded, players = dict(race.robots), dict(race.players)
    for seat, shown in seen.items():
        cards = zip(shown.registers, loaded[seat].registers, strict=True)
        registers = tuple(None if face == "open" else card for face, card in cards)
        face_up = tuple(r for r, face in enumerate(scene.robots[seat].registers) if isinstance(face, int))
        loaded[seat] = replace(loaded[seat], registers=registers, face_up=face_up)
        players[seat] = replace(players[seat], power_down=False)
    return replace(race, robots=loaded, players=players)


def _rival_answer(turn: Turn, race: RaceState, seat: int) -> Action | None:
    """It declares what it did, and trumps whom it did."""
    declarer = race.declaration.seat if race.declaration else seat
    for each in turn.declarations:
        if race.question and (each.scene.register, each.seat) == (race.register_number, declarer):
            if race.question.phase == "declaring":
                return Declare(card=each.card)
            if race.question.phase == "trumping":
                return Trump(trump=seat in each.trumpers)
    return None


def _verdict(entrant: Entrant, race: RaceState, attempt: Step[RaceState]) -> Verdict:
    """The attempt is judged as the real turn was, so luck neither passes nor fails it."""
    began, *rest = attempt.events
    hand = Dealt(entrant.seat, race.players[entrant.seat].hand)
    [turn, *_] = read_turns(race.course, (began, hand, *rest), entrant.seat)
    judgements = review_turn(entrant, turn).judgements
    if not (worst := max(judgements, key=lambda each: GRADES.index(each.grade), default=None)):
        return Verdict(False, "The coach cannot judge this attempt.", None, "unknown")
    params: dict[str, int | str] = {"grade": worst.grade, "kind": worst.kind}
    if worst.grade == "best":
        return Verdict(True, "The coach finds nothing better.", None, "best", params)
    reason, passed = worst.reasons[0], worst.grade == "good"
    text = "That is close to the best." if passed else "The coach finds something better."
    register = worst.register or (int(reason.params["register"]) if reason.code == "lost" else None)
    return Verdict(passed, text, register, reason.code, params | reason.params)


def retry(entrant: Entrant, turn: Turn, actions: Sequence[Action]) -> tuple[Step[RaceState], Verdict | None]:
    """Where the actions lead, and a verdict once the turn is over. Raises `Refusal`."""
    race = _reopened(entrant, turn)
    step = Exercise(race, entrant.seat, lambda now, seat: _rival_answer(turn, now, seat)).attempt(actions)
    return step, None if step.state.question else _verdict(entrant, race, step)
