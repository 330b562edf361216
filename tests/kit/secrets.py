"""The same game with one secret changed, and who may tell the difference."""

from dataclasses import replace

from robotable.core.game import JobDone
from robotable.core.grid import DIRECTIONS
from robotable.rally.board.cards import EMPTY
from robotable.ricochet import Solution
from tests.kit.rally import swap_cards

NOBODY = None


def _reseeded(state):
    return replace(state, setup=replace(state.setup, seed="another"))


def _option_secrets(race, seat):
    """The rarer ones are tried for every robot."""
    player = race.players[seat]
    yield "option deck", NOBODY, replace(race, option_deck=race.option_deck[::-1])
    if player.spare:
        yield "spare", seat, swap_cards(race, player.spare[0], race.deck[0])
    if player.offer:
        offer = replace(player.offer, choices=player.offer.choices[::-1])
        yield (
            "dealt options",
            seat,
            replace(race, players={**race.players, seat: replace(player, offer=offer)}),
        )
    if player.standing_choices:
        forgotten = {**race.players, seat: replace(player, standing_choices={})}
        yield "standing choices", seat, replace(race, players=forgotten)
    for owner, robot in race.robots.items():
        for card in (option.stored for option in robot.options if option.stored):
            yield "stored", owner, swap_cards(race, card, race.deck[0])
        if race.option_deck and any(option.secret for option in robot.options):
            options = tuple(replace(o, card=race.option_deck[0]) if o.secret else o for o in robot.options)
            paired = any((*robot.pairs, *race.players[owner].pairs))  # A pair needs its card.
            if not paired:
                yield (
                    "face down",
                    owner,
                    replace(race, robots={**race.robots, owner: replace(robot, options=options)}),
                )
        for register in robot.blind:
            yield "scrambled", NOBODY, swap_cards(race, robot.registers[register], race.deck[0])
        shown = tuple(pair if index in robot.face_up else None for index, pair in enumerate(robot.pairs))
        if shown != robot.pairs:
            yield "pairs", owner, replace(race, robots={**race.robots, owner: replace(robot, pairs=shown)})


def rally_secrets(game, race, seat):
    """Triples of the secret's name, its owner, and the changed race."""
    robot, player = race.robots[seat], race.players[seat]

    def at_desk(**changes):
        return replace(race, players={**race.players, seat: replace(player, **changes)})

    yield "seed", NOBODY, _reseeded(race)
    yield "deck", NOBODY, replace(race, deck=race.discards[::-1], discards=race.deck[::-1])
    if player.hand:
        yield "hand", seat, swap_cards(race, player.hand[0], race.deck[0])
        yield "draft", seat, at_desk(draft=(None if player.draft[0] else player.hand[0], *EMPTY[1:]))
    for index, card in enumerate(robot.registers):
        to_come = index > race.register and (race.programmed or index not in robot.locks)
        if card and to_come and index not in robot.face_up:
            yield "registers", seat, swap_cards(race, card, race.deck[0])
            break
    yield from _option_secrets(race, seat)
    if race.flop:
        yield "pencils", seat, at_desk(pencils=EMPTY if any(player.pencils) else (race.flop[0],) * 5)
    if not race.programmed and race.register < 0:
        yield "power down", seat, at_desk(power_down=not player.power_down)
        if race.flop and 0 not in robot.locks and robot.registers[0] and not robot.pairs[0]:
            emptied = replace(robot, registers=(None, *robot.registers[1:]))
            yield "open registers", seat, replace(race, robots={**race.robots, seat: emptied})
    if declared := race.declaration:
        trumps = tuple({*declared.trumps} ^ {seat})
        yield "trump", seat, replace(race, declaration=replace(declared, trumps=trumps))


def _ladder_secrets(match, seat):
    ladder = match.ladder

    def changed(**changes):
        return replace(match, ladder=replace(ladder, **changes))

    if turn := ladder.turns.get(seat):
        yield "hints", seat, changed(turns={**ladder.turns, seat: replace(turn, hints=int(not turn.hints))})
        # Only the moves that its holders have asked for may be seen.
        chip = ladder.chips[turn.length]
        seen = max(other.hints for other in ladder.turns.values() if other.length == turn.length)
        unseen = chip.route[max(0, seen - 1) :]
        other = tuple((robot if seen else "red", way.turned(1)) for robot, way in unseen)
        chip = replace(chip, route=chip.route[: -len(unseen)] + other)
        yield "shortest route", NOBODY, changed(chips={**ladder.chips, turn.length: chip})
    if (outcome := ladder.outcomes.get(seat)) and outcome.route:
        outcome = replace(outcome, route=(("red", DIRECTIONS[0]),) * len(outcome.route))
        yield "reviewed route", seat, changed(outcomes={**ladder.outcomes, seat: outcome})


def ricochet_secrets(game, match, seat):
    yield "seed", NOBODY, _reseeded(match)
    yield "pile", NOBODY, replace(match, pile=replace(match.pile, chips=match.pile.chips[::-1]))
    if any(claim.seat == seat and claim.route for claim in match.claims):
        claims = tuple(
            replace(claim, route=(("red", DIRECTIONS[0]),) * claim.moves) if claim.seat == seat else claim
            for claim in match.claims
        )
        yield "route", seat, replace(match, claims=claims)
    if match.ladder:
        yield from _ladder_secrets(match, seat)
    elif match.in_round and match.phase != "judging":
        step = game.notify(match, JobDone(game.jobs(match)[-1].key, Solution("gave_up", lower_bound=9)), 0)
        assert step.events == ()
        yield "answer", NOBODY, step.state
