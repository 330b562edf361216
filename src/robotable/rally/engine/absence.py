"""How long the table waits when everyone that it is waiting for is away.

The absent share one allowance for each turn. It sets a cutoff beside the question's own deadline, which
is left as it is, so a player who comes back has the ordinary clock again.

In a slow game it is normal to be away. The absent get the whole clock to program, and no time in mid-turn.
"""

from dataclasses import replace

from robotable.rally.engine.state import Absence, Cutoff, RaceState

FIRST_TURN_SECONDS = 30
LATER_TURN_SECONDS = 10
# A question is still put when the allowance is used up, since its player may return during the playback.
# It then ends a moment after it opens, and some time is kept back to pay for those moments.
_MOMENT = 0.001
_KEPT_BACK = 0.1
_NOBODY_AWAY = Absence()


def _with(race: RaceState, absence: Absence) -> RaceState:
    return race if absence == race.absence else replace(race, absence=absence)


def _all_away(race: RaceState, seats: tuple[int, ...]) -> bool:
    return all(seat in race.absence.away for seat in seats)


def _allowance(race: RaceState) -> float:
    """How long absent players may hold up this turn.

    It depends on who is shown as awaited, so that it does not give away who is really asked to trump.
    """
    absence = race.absence
    absent = (seat for seat in race.awaited if seat in absence.away)
    first = any(absence.first_missed.get(seat, race.turn) == race.turn for seat in absent)
    return (FIRST_TURN_SECONDS if first else LATER_TURN_SECONDS) - _KEPT_BACK


def _stopped(absence: Absence, now: float) -> Absence:
    """Lift the cutoff, and count the time spent waiting since it was set. The host's time is used first."""
    if not absence.cutoff:
        return absence
    seconds = max(0.0, now - absence.cutoff.since)
    added = min(absence.added, seconds)
    return replace(absence, cutoff=None, added=absence.added - added, waited=absence.waited + seconds - added)


def _started(race: RaceState, absence: Absence, now: float) -> Absence:
    """Set a cutoff, if everyone who is asked is away."""
    question = race.question
    if not question or race.slow or not _all_away(race, question.seats):
        return absence
    since, left = max(now, question.opens), max(_MOMENT, _allowance(race) - absence.waited)
    return replace(absence, cutoff=Cutoff(since, since + absence.added + left))


def follow(before: RaceState, race: RaceState, now: float) -> RaceState:
    """Set, move or lift the cutoff after the race has changed."""
    absence = race.absence
    if absence == _NOBODY_AWAY:
        return race
    if (race.questions, race.awaited, absence.away) == (
        before.questions,
        before.awaited,
        before.absence.away,
    ):
        return race
    absence = _stopped(absence, now)
    if race.questions != before.questions:
        absence = replace(absence, added=0.0)
    if race.turn != before.turn:
        absence = replace(absence, waited=0.0)
    return _with(race, _started(race, absence, now))


def nobody_to_ask(race: RaceState) -> bool:
    """Whether a slow game has stopped in mid-turn only for players who are away."""
    question = race.question
    return bool(
        race.slow and question and question.phase != "programming" and _all_away(race, question.seats)
    )


def note_presence(race: RaceState, present: frozenset[int]) -> RaceState:
    return _with(race, replace(race.absence, away=tuple(s for s in race.robots if s not in present)))


def note_action(race: RaceState, seat: int) -> RaceState:
    """Only a player who has acted is really back. One whose phone keeps reconnecting is not."""
    missed = race.absence.first_missed
    if seat not in missed:
        return race
    return _with(race, replace(race.absence, first_missed={s: missed[s] for s in missed if s != seat}))


def note_timeout(race: RaceState) -> RaceState:
    absence = race.absence
    missing = {seat: race.turn for seat in race.awaited if seat in absence.away}
    return _with(race, replace(absence, first_missed=missing | absence.first_missed))


def add_time(race: RaceState, seconds: float) -> RaceState:
    """The host's time is for the current question, on top of the allowance."""
    absence, cutoff = race.absence, race.absence.cutoff
    later = cutoff and replace(cutoff, at=cutoff.at + seconds)
    return _with(race, replace(absence, added=absence.added + seconds, cutoff=later))


def deadline(race: RaceState) -> float:
    """When the current question really ends."""
    assert race.question
    cutoff = race.absence.cutoff
    return min(race.question.deadline, cutoff.at) if cutoff else race.question.deadline


def shown_deadline(race: RaceState) -> float:
    """The deadline that players see.

    A cutoff is hidden while a player who is here is shown as awaited. It would give away that they are
    not really asked (H7).
    """
    assert race.question
    return deadline(race) if _all_away(race, race.awaited) else race.question.deadline
