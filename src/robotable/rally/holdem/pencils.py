"""Pencilled flop cards: a private choice made ahead, which plays itself if all goes as previewed."""

from collections.abc import Iterator
from dataclasses import replace

from robotable.core.errors import Refusal
from robotable.rally.board.cards import REGISTERS, Program
from robotable.rally.board.robot import Robot
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.state import Preview, RaceState
from robotable.rally.option_cards.secrecy import known_to
from robotable.rally.turn.forecast import Ghost, after_card, foresee, solo_route


def planned_route(rules: Rules, race: RaceState, seat: int) -> Iterator[tuple[Robot, Ghost]]:
    """Where a player's draft or program, and their pencilled cards, lead from here."""
    robot, player = race.robots[seat], race.players[seat]
    half_moved = race.move and race.move.seat == seat and seat in race.acted
    if not robot.running or half_moved or robot.controller is not None:
        return iter(())
    own = tuple(s if isinstance(s, int) else c for s, c in zip(player.draft, robot.registers, strict=True))
    cards = tuple(card or pencil for card, pencil in zip(own, player.pencils, strict=True))
    if (declared := race.declaration) and declared.seat == seat:
        cards = (*cards[: race.register], declared.card, *cards[race.register + 1 :])
    pairs = tuple(new or old for new, old in zip(player.pairs, robot.pairs, strict=True))
    return solo_route(rules, race, seat, replace(robot, registers=own, pairs=pairs), cards)


def _preview(before: Robot, ghost: Ghost) -> Preview:
    return Preview((before.at, before.facing), (ghost.at, ghost.facing), ghost.destroyed)


def pencil_in(referee: Referee, seat: int, pencils: Program) -> None:
    for card in filter(None, pencils):
        if card not in referee.race.flop:
            raise Refusal("not_in_flop", f"Card {card} is not in the flop.")
    referee.set_player(seat, pencils=tuple(card or None for card in pencils))
    previews: list[Preview | None] = [None] * REGISTERS
    if any(pencils):
        for before, ghost in planned_route(referee.rules, referee.race, seat):
            previews[ghost.register - 1] = _preview(before, ghost)
    referee.set_player(seat, previews=tuple(previews))


def pencil_that_holds(rules: Rules, race: RaceState, seat: int) -> int | None:
    """The card pencilled into this register, if nothing about it would surprise its owner."""
    robot, player = race.robots[seat], race.players[seat]
    card = player.pencils[race.register]
    if card is None:
        return None
    race = known_to(race, seat)
    _, ghost = foresee(rules, race, race.robots, seat, race.register, card)
    if player.previews[race.register] != _preview(robot, ghost):
        return None
    after = after_card(rules, race, race.robots, seat, race.register, card)
    pushes = any(after[other] != race.robots[other] for other in after if other != seat)
    return None if pushes else card
