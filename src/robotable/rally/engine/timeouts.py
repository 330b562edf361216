"""What happens when a clock runs out: a selected answer is played, or else the default."""

from robotable.core.errors import Refusal
from robotable.core.game import Step
from robotable.rally.engine.absence import nobody_to_ask
from robotable.rally.engine.actions import Answer, Select
from robotable.rally.engine.referee import Referee
from robotable.rally.engine.state import Phase, RaceState, Timeout


def _check(referee: Referee, seat: int, answer: Answer) -> None:
    """Raise the refusal that this answer would get now, without playing it."""
    trial = Referee(referee.race, referee.rules, referee.now, playback=False)
    trial.take(seat, answer)
    question = trial.race.question
    if question and seat in question.seats:
        raise Refusal("not_asked", "That does not answer the question that you are being asked.")


def select(referee: Referee, seat: int, action: Select) -> None:
    if action.answer:
        question = referee.race.question
        if not question or seat not in question.seats:
            raise Refusal("not_asked", "The table is not waiting for your decision.")
        _check(referee, seat, action.answer)
    referee.set_player(seat, selected=action.answer)


def _selected(referee: Referee, seat: int) -> Answer | None:
    """The selected answer, unless it has become illegal, as a re-entry can when a rival leaves."""
    if answer := referee.race.players[seat].selected:
        try:
            _check(referee, seat, answer)
        except Refusal:
            return None
    return answer


def _timeout(race: RaceState, seat: int, phase: Phase) -> Timeout:
    draft = race.players[seat].draft
    free = race.programmable(seat) if phase == "programming" else ()
    empty = tuple(register + 1 for register in free if draft[register] is None)
    card = offer.card if (offer := race.offer_to(seat)) else None
    return Timeout(race.turn, race.register_number, phase, empty, card, unasked=nobody_to_ask(race))


def _play_default(referee: Referee, seat: int, phase: Phase) -> None:
    player = referee.race.players[seat]
    referee.set_player(seat, timeouts=(*player.timeouts, _timeout(referee.race, seat, phase)))
    referee.rules.defaults[phase](referee, seat)
    if seat in referee.race.absence.away:  # Away is not idle: they get the full clock when they are back.
        referee.set_player(seat, idle=player.idle, lapsed=player.lapsed)


def run_out(referee: Referee) -> None:
    """Answer for everyone who is still awaited."""
    question = referee.race.question
    if not question:
        return
    for seat in question.seats:
        if answer := _selected(referee, seat):
            referee.take(seat, answer)
        else:
            _play_default(referee, seat, question.phase)


def play_on(referee: Referee) -> Step[RaceState]:
    """Go on to the next question. A slow game answers at once for those who are away in mid-turn."""
    step = referee.run()
    while nobody_to_ask(referee.race):
        referee.turns_begun = 0  # As after any other question.
        run_out(referee)
        step = referee.run()
    return step
