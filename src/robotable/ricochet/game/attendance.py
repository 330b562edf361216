"""Players who join, leave or lose their connection during a game (Q6, Q10)."""

from dataclasses import replace

from robotable.core.game import Presence
from robotable.ricochet.game import demonstrations, ladder
from robotable.ricochet.game.match import Player
from robotable.ricochet.game.referee import Referee
from robotable.ricochet.game.rounds import count_votes


def note_presence(referee: Referee, presence: Presence) -> None:
    referee.set(
        present=tuple(sorted(presence.seats)),
        just_left=tuple(sorted(presence.just_left)),
        attended=tuple(sorted(presence.seats.union(referee.match.attended))),
    )
    if referee.match.phase == "demonstrating":
        away = referee.match.claims[0].seat not in presence.seats - presence.silent
        demonstrations.follow_demonstrator(referee, away=away)
    else:
        count_votes(referee)


def note_restart(referee: Referee) -> None:
    """The server dropped the demonstrator, so the table waits even if it has waited before."""
    if referee.match.phase == "demonstrating":
        referee.set(demonstrator_away=False, waited=False)
        demonstrations.await_return(referee)


def join(referee: Referee, seat: int) -> None:
    """Seat a player. One who comes back finds their chips and points."""
    players, present = referee.match.players, referee.match.present
    player = replace(players.get(seat, Player()), left=False)
    referee.set(players={**players, seat: player}, present=tuple(sorted({*present, seat})))
    if referee.match.ladder:
        ladder.join(referee, seat)
    count_votes(referee)


def leave(referee: Referee, seat: int) -> None:
    """The player keeps their chips, and their bid and their vote are withdrawn."""
    match = referee.match
    referee.set_player(seat, left=True)
    referee.set(done=tuple(other for other in match.done if other != seat))
    if match.phase in ("demonstrating", "judging") and match.claims[0].seat == seat:
        demonstrations.fail(referee, "left")
    else:
        referee.set(claims=tuple(claim for claim in match.claims if claim.seat != seat))
        count_votes(referee)
