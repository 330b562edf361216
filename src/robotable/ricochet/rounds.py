"""One round: bids, the hourglass, demonstrations and the result (Q5 to Q10, Q15)."""

from dataclasses import replace
from typing import Any

from robotable.core.errors import Refusal
from robotable.core.game import Event, Step
from robotable.ricochet import chips
from robotable.ricochet.events import Called, ChipTurned, Ending, Failed, Failure, Finished, RoundEnded, Slid
from robotable.ricochet.match import Claim, Match, Phase, Player, Result
from robotable.ricochet.puzzle import Move, Position

THINKING_SECONDS = 300
REVIEW_SECONDS = 10
HANDOVER_SECONDS = 1.5  # For the robots to go back, and the next bidder to look up.

_PHASES: dict[Phase, str] = {
    "thinking": "Nobody has bid yet.",
    "bidding": "The hourglass is running.",
    "demonstrating": "A route is being shown.",
    "review": "The round is over.",
    "finished": "The game is over.",
}


class Referee:
    """Collects the changes and events of one action. The match that it was given is never altered."""

    def __init__(self, match: Match, now: float) -> None:
        self.match = match
        self.now = now
        self.options = match.setup.options
        self.events: list[Event] = []

    def step(self) -> Step[Match]:
        return Step(self.match, tuple(self.events))

    def set(self, **changes: Any) -> None:
        self.match = replace(self.match, **changes)

    def set_player(self, seat: int, **changes: Any) -> None:
        self.set(players={**self.match.players, seat: replace(self.match.players[seat], **changes)})

    def _enter(self, phase: Phase, seconds: float, delay: float = 0) -> None:
        opens = self.now + delay
        self.set(
            phase=phase, opens=opens, deadline=opens + seconds, done=(), questions=self.match.questions + 1
        )

    def _require(self, *phases: Phase) -> None:
        if self.match.phase not in phases:
            raise Refusal("wrong_phase", f"Not now. {_PHASES[self.match.phase]}")

    def next_round(self) -> None:
        before = self.match.robots
        self.match = chips.turn_up(replace(self.match, round=self.match.round + 1, claims=(), moves=()))
        match = self.match
        chip = match.setup.destinations[match.chip]
        self.events.append(ChipTurned(match.round, chip, match.robots, afresh=match.robots != before))
        if self.options.mode == "solo":
            self._enter("bidding", self.options.hourglass)
        else:
            self._enter("thinking", THINKING_SECONDS)

    def bid(self, seat: int, moves: int) -> None:
        if self.options.mode != "classic":
            raise Refusal("wrong_mode", "There are no bids in this mode: send a route.")
        self._claim(Claim(seat, moves))

    def route(self, seat: int, moves: tuple[Move, ...]) -> None:
        """Q10, Q15."""
        if self.options.mode == "classic":
            raise Refusal("wrong_mode", "Bid first: routes are shown move by move in this mode.")
        self._require("thinking", "bidding")
        if not self.match.puzzle.play(moves).solved:
            raise Refusal("not_a_solution", "That route does not take the chip.")
        self._claim(Claim(seat, len(moves), moves))

    def _claim(self, claim: Claim) -> None:
        """Q5."""
        self._require("thinking", "bidding")
        for own in self.match.claims:
            if own.seat == claim.seat and own.moves <= claim.moves:
                raise Refusal("bid_not_lower", f"You have {own.moves} already, and may only go lower.")
        others = [other for other in self.match.claims if other.seat != claim.seat]
        # The sort is stable, so of equal bids the earlier stays ahead.
        self.set(claims=tuple(sorted([*others, claim], key=lambda entry: entry.moves)))
        self.events.append(Called("bid", claim.seat, claim.moves))
        if self.match.phase == "thinking":
            self._enter("bidding", self.options.hourglass)

    def vote(self, seat: int, move_on: bool, *phases: Phase) -> None:
        self._require(*phases)
        others = tuple(other for other in self.match.done if other != seat)
        self.set(done=(*others, seat) if move_on else others)
        self.count_votes()

    def count_votes(self) -> None:
        """Q5, Q8: a phase ends early once every present player wants it to."""
        match = self.match
        voters = [seat for seat in match.seated if seat in match.present]
        if voters and all(seat in match.done for seat in voters):
            if match.phase == "thinking":
                self.end_round("skipped")
            else:
                self.time_out()

    def time_out(self) -> None:
        match = self.match
        if match.phase == "review":
            self.next_round()
        elif match.phase == "demonstrating":
            self.fail("too_slow")
        elif not match.claims:
            self.end_round("no_bid")
        elif self.options.mode == "classic":
            self._call_bidder()
        else:
            self._win(match.puzzle.play(match.claims[0].route))

    def _call_bidder(self) -> None:
        """Q6, Q8."""
        if not self.match.claims:
            self.end_round("failed")
            return
        claim = self.match.claims[0]
        self.events.append(Called("demonstration", claim.seat, claim.moves))
        self._enter("demonstrating", self.options.move_seconds, HANDOVER_SECONDS)

    def require_demonstrator(self, seat: int) -> None:
        self._require("demonstrating")
        if self.match.claims[0].seat != seat:
            raise Refusal("not_asked", "Another player is showing their route.")

    def move(self, seat: int, move: Move) -> None:
        """Q4, Q6."""
        self.require_demonstrator(seat)
        position = self.match.position.move(*move)
        self.set(moves=(*self.match.moves, move))
        self.events.append(Slid(seat, position.slides[-1]))
        if position.solved:
            self._win(position)
        elif len(position.slides) == self.match.claims[0].moves:
            self.fail("spent")
        else:
            self._enter("demonstrating", self.options.move_seconds)

    def fail(self, why: Failure) -> None:
        """Q8."""
        self.events.append(Failed(self.match.claims[0].seat, why))
        self.set(claims=self.match.claims[1:], moves=())
        self._call_bidder()

    def _win(self, position: Position) -> None:
        """Q7."""
        match = self.match
        winner = match.claims[0].seat
        self.set_player(winner, chips=(*match.players[winner].chips, match.chip))
        if self.options.mode == "race":
            for claim in match.claims:
                self.set_player(claim.seat, points=match.players[claim.seat].points + 1)
        self.end_round("won", position)

    def end_round(self, ending: Ending, position: Position | None = None) -> None:
        match = self.match
        winner, slides = (match.claims[0].seat, position.slides) if position else (None, ())
        lengths = {claim.seat: claim.moves for claim in match.claims if claim.route}
        self.set(result=Result(match.round, match.chip, match.robots, ending, winner, slides, lengths))
        self.set(claims=(), moves=())
        self.events.append(RoundEnded(match.round, ending, winner, slides))
        if position:
            self.match = chips.with_robots(self.match, dict(position.robots))
        else:
            self.match = (chips.put_under if ending == "unreachable" else chips.shuffle_back)(self.match)
        self._enter("review", REVIEW_SECONDS)
        self.finish_if_over()

    def finish_if_over(self) -> None:
        """Q9."""
        match, goal = self.match, self.match.setup.chips_to_win
        reached = goal is not None and any(len(player.chips) >= goal for player in match.players.values())
        if reached or not match.pile.chips:
            self.set(phase="finished")
            self.events.append(Finished(self.match.winners, self.match.standings))

    def join(self, seat: int) -> None:
        """Q10. A player who comes back finds their chips."""
        players, present = self.match.players, self.match.present
        player = replace(players.get(seat, Player()), left=False)
        self.set(players={**players, seat: player}, present=tuple(sorted({*present, seat})))

    def leave(self, seat: int) -> None:
        """The player keeps their chips, and their bid is withdrawn."""
        self.set_player(seat, left=True)
        if self.match.phase == "demonstrating" and self.match.claims[0].seat == seat:
            self.fail("left")
        else:
            self.set(claims=tuple(claim for claim in self.match.claims if claim.seat != seat))
            self.count_votes()
