"""One round: bids, the hourglass, demonstrations and the result (Q5 to Q10, Q13 to Q15)."""

from dataclasses import replace
from typing import Any

from robotable.core.errors import Refusal
from robotable.core.frozen import changed
from robotable.core.game import Event, Finished, Presence, Step
from robotable.ricochet.game import chips, dealing, handicaps, review, voting
from robotable.ricochet.game.events import Called, ChipTurned, Ending, Failed, Failure, RoundEnded, Slid
from robotable.ricochet.game.match import Claim, Deal, Match, Par, Phase, Player, Result, Verdict
from robotable.ricochet.puzzle import Move, Position

THINKING_SECONDS = 300
SOLVER_SECONDS = 8  # The longest that a table waits for a chip to be chosen, or a route judged.
HANDOVER_SECONDS = 1.5  # For the robots to go back, and the next bidder to look up.
RETURN_SECONDS = 30  # For a demonstrator who has lost their connection to come back.

_PHASES: dict[Phase, str] = {
    "dealing": "The next chip is being chosen.",
    "thinking": "The hourglass has not been turned yet.",
    "bidding": "The hourglass is running.",
    "demonstrating": "A route is being shown.",
    "judging": "A route is being checked against par.",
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
        self.match = changed(self.match, changes)

    def set_player(self, seat: int, **changes: Any) -> None:
        self.set(players={**self.match.players, seat: replace(self.match.players[seat], **changes)})

    def _enter(self, phase: Phase, seconds: float, delay: float = 0) -> None:
        opens = self.now + delay
        self.set(phase=phase, opens=opens, deadline=opens + seconds, questions=self.match.questions + 1)
        self.set(done=(), cutoff=None, demonstrator_away=False)

    def add_time(self, seconds: float) -> None:
        cutoff = self.match.cutoff
        self.set(deadline=self.match.deadline + seconds, cutoff=None if cutoff is None else cutoff + seconds)

    def _require(self, *phases: Phase) -> None:
        if self.match.phase not in phases:
            raise Refusal("wrong_phase", f"Not now. {_PHASES[self.match.phase]}")

    def next_round(self) -> None:
        if dealing.wanted(self.match):
            self._enter("dealing", SOLVER_SECONDS)
        else:
            self.turn_up()

    def turn_up(self, chosen: Deal | None = None) -> None:
        """Q3: the chip that the solver has chosen, or else the first playable one."""
        before, deal = self.match.robots, chosen or next(chips.deals(self.match))
        self.set(chip=deal.chip, robots=deal.robots, pile=deal.pile, in_range=deal.in_range)
        self.set(round=self.match.round + 1, turned=self.now, par=handicaps.held_to_par(self.match))
        self.set(attended=self.match.present)
        match = self.match
        chip = match.setup.destinations[match.chip]
        self.events.append(ChipTurned(match.round, chip, match.robots, afresh=match.robots != before))
        if self.options.mode == "solo":
            self._enter("bidding", self.options.hourglass)
        else:
            self._enter("thinking", THINKING_SECONDS)

    def bid(self, seat: int, moves: int) -> None:
        if self.options.mode != "classic":
            raise Refusal("wrong_mode", "Send a whole route in this mode.")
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
        self.set(claims=handicaps.queued(self.match, claim))
        self.events.append(Called("bid", claim.seat, claim.moves, handicaps.ahead_of(self.match, claim.seat)))
        if self.match.phase == "thinking":
            self._enter("bidding", self.options.hourglass)

    def vote(self, seat: int, move_on: bool, *phases: Phase) -> None:
        self._require(*phases)
        others = tuple(other for other in self.match.done if other != seat)
        self.set(done=(*others, seat) if move_on else others)
        self.count_votes()

    def count_votes(self) -> None:
        """Q5, Q8: a phase ends early once every voter wants it to."""
        if not voting.carried(self.match):
            self.set(cutoff=voting.cutoff(self.match, self.now))
        elif self.match.phase == "thinking":
            self.end_round("skipped")
        else:
            self.time_out()

    def time_out(self) -> None:
        match = self.match
        if match.phase == "review":
            self.next_round()
        elif match.phase == "dealing":
            self.turn_up()
        elif match.phase == "demonstrating":
            self.fail("away" if match.demonstrator_away else "too_slow")
        elif match.phase == "judging":
            self.judge(None)
        elif match.phase == "thinking" and match.cutoff is not None:
            self.end_round("skipped")
        elif not match.claims:
            self.end_round("no_bid")
        else:
            self._score_routes()
            self._try_next_bid()

    def _score_routes(self) -> None:
        """Q15. The second point, for an optimal route, waits for the solver."""
        if self.options.mode == "race":
            for claim in self.match.claims:
                self.set_player(claim.seat, points=self.match.players[claim.seat].points + 1)

    def _try_next_bid(self) -> None:
        """Q6, Q8, Q15."""
        if not self.match.claims:
            self.end_round("failed")
            return
        claim = self.match.claims[0]
        if claim.route:
            self._arrive()
        else:
            self.events.append(Called("demonstration", claim.seat, claim.moves))
            self._enter("demonstrating", self.options.move_seconds, HANDOVER_SECONDS)
            self.set(waited=False)
            self._follow_demonstrator(away=claim.seat not in self.match.present)

    def _follow_demonstrator(self, *, away: bool) -> None:
        """Q6: wait once for a demonstrator who drops out, and give them a whole move's time on their return.

        The question stays the same, so that a move made meanwhile still answers it.
        """
        if away and not self.match.waited:
            self._await_return()
            self.set(waited=True)
        elif not away and self.match.demonstrator_away:
            deadline = self.now + self.options.move_seconds
            self.set(demonstrator_away=False, opens=self.now, deadline=deadline)

    def _await_return(self) -> None:
        if not self.match.demonstrator_away:
            deadline = max(self.match.deadline, self.now + RETURN_SECONDS)
            self.set(demonstrator_away=True, opens=self.now, deadline=deadline)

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
            self._arrive()
        elif len(position.slides) == self.match.claims[0].moves:
            self.fail("spent")
        else:
            self._enter("demonstrating", self.options.move_seconds)

    def fail(self, why: Failure) -> None:
        """Q8."""
        self.events.append(Failed(self.match.claims[0].seat, why))
        self.set(claims=self.match.claims[1:], moves=())
        self._try_next_bid()

    @property
    def _route(self) -> tuple[Move, ...]:
        """The first bid's, whether it was sent whole or shown."""
        return self.match.claims[0].route or self.match.moves

    def _arrive(self) -> None:
        """The first bid's route reaches the destination."""
        par = self.match.par
        if par and par.seat == self.match.claims[0].seat:
            self._enter("judging", SOLVER_SECONDS)
        else:
            self._win()

    def judge(self, optimum: int | None) -> None:
        """Q14. A miss tells the table that there is a shorter route, and no more."""
        moves = len(self._route)
        verdict: Verdict = "rested" if optimum is None else "met" if moves <= optimum else "missed"
        self.set(par=Par(self.match.claims[0].seat, moves, verdict))
        if verdict == "missed":
            self.fail("over_par")
        else:
            self._win()

    def _win(self) -> None:
        """Q7."""
        match = self.match
        winner = match.claims[0].seat
        self.set_player(winner, chips=(*match.players[winner].chips, match.chip))
        self.end_round("won", match.puzzle.play(self._route))

    def end_round(self, ending: Ending, position: Position | None = None) -> None:
        match = self.match
        winner, slides = (match.claims[0].seat, position.slides) if position else (None, ())
        lengths = {claim.seat: claim.moves for claim in match.claims if claim.route}
        passed = None if winner is None else handicaps.ahead_of(match, winner)
        result = Result(
            match.round, match.chip, match.robots, ending, winner, slides, lengths, ahead_of=passed
        )
        self.set(result=result, claims=(), moves=(), unwon=0 if position else match.unwon + 1)
        self.events.append(RoundEnded(match.round, ending, winner, slides))
        if position:
            self.match = chips.with_robots(self.match, dict(position.robots))
        else:
            self.match = (chips.put_under if ending == "unreachable" else chips.shuffle_back)(self.match)
        self._enter("review", review.SHORTEST_SECONDS)
        self.extend_review()
        self.finish_if_over()

    def extend_review(self) -> None:
        """Leave time for the routes that are known by now to play."""
        match, result = self.match, self.match.result
        if match.phase == "review" and result:
            elapsed = self.now - match.opens
            playback = review.playback_seconds(self.options.mode, result.slides, result.optimum, elapsed)
            self.set(deadline=max(match.deadline, match.opens + playback + review.AFTER_SECONDS))

    def finish_if_over(self) -> None:
        """Q9."""
        match, goal = self.match, self.match.setup.chips_to_win
        reached = goal is not None and any(len(player.chips) >= goal for player in match.players.values())
        if reached or not match.pile.chips:
            self.set(phase="finished")
            self.events.append(Finished(self.match.winners, self.match.standings))

    def note_presence(self, presence: Presence) -> None:
        self.set(
            present=tuple(sorted(presence.seats)),
            just_left=tuple(sorted(presence.just_left)),
            attended=tuple(sorted(presence.seats.union(self.match.attended))),
        )
        if self.match.phase == "demonstrating":
            self._follow_demonstrator(away=self.match.claims[0].seat not in presence.seats - presence.silent)
        else:
            self.count_votes()

    def note_restart(self) -> None:
        """Q6. The server dropped the demonstrator, so the table waits even if it has waited before."""
        if self.match.phase == "demonstrating":
            self.set(demonstrator_away=False, waited=False)
            self._await_return()

    def join(self, seat: int) -> None:
        """Q10. A player who comes back finds their chips and points."""
        players, present = self.match.players, self.match.present
        player = replace(players.get(seat, Player()), left=False)
        self.set(players={**players, seat: player}, present=tuple(sorted({*present, seat})))
        self.count_votes()

    def leave(self, seat: int) -> None:
        """The player keeps their chips, and their bid and their vote are withdrawn."""
        self.set_player(seat, left=True)
        self.set(done=tuple(other for other in self.match.done if other != seat))
        if self.match.phase in ("demonstrating", "judging") and self.match.claims[0].seat == seat:
            self.fail("left")
        else:
            self.set(claims=tuple(claim for claim in self.match.claims if claim.seat != seat))
            self.count_votes()
