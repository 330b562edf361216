"""Staged RoboRally games: robots where a test wants them, and the cards that it asks for."""

from dataclasses import replace

from robotable.core.grid import Direction
from robotable.rally import Course
from robotable.rally.board.cards import DECK
from robotable.rally.board.robot import Held, Robot
from robotable.rally.courses import shipped_courses
from robotable.rally.engine.state import PlayerState, RaceState, Setup, Task
from robotable.rally.game import Rally, referee_for
from robotable.rally.option_cards.deck import CARDS
from tests.kit.play import Play

N, E, S, W = Direction
GAME = Rally(shipped_courses())
LEFT, RIGHT, MOVE_1, MOVE_2 = FLOP = (70, 80, 490, 670)
OPEN = None
SPIN = "any card that turns left"


def floor(**parts):
    """A 12x12 course with nothing on it but `parts`, and a flag out of the way."""
    parts = {"flags": [(11, 0)], **parts}
    return Course(12, 12, **{part: tuple(elements) for part, elements in parts.items()})


def held(card):
    return Held(card, CARDS[card].charges) if isinstance(card, str) else card


def robot(x, y, facing=N, **fields):
    """A robot with damage enough to lock registers needs `locked`: their cards, in order."""
    locked = tuple(fields.pop("locked", ()))
    fields["options"] = tuple(map(held, fields.get("options", ())))
    fields = {"archive": (x, y), "registers": (None,) * (5 - len(locked)) + locked, **fields}
    return Robot((x, y), facing, face_up=tuple(range(5 - len(locked), 5)), **fields)


def cards_of(race):
    """Every card, from wherever it lies."""
    hands = (card for player in race.players.values() for card in (*player.hand, *player.spare))
    robots = race.robots.values()
    registers = (card for each in robots for card in each.registers if card)
    pairs = (pair.card for each in robots for pair in each.pairs if pair)
    stored = (option.stored for each in robots for option in each.options if option.stored)
    return sorted((*race.deck, *race.discards, *race.flop, *hands, *registers, *pairs, *stored))


def option_cards_of(race):
    fitted = (option.card for each in race.robots.values() for option in each.options)
    dealt = (way.option for player in race.players.values() if player.offer for way in player.offer.choices)
    return sorted((*race.option_deck, *race.option_discards, *fitted, *dealt))


def swap_cards(race, one, other):
    """The same race, had two cards changed places in the shuffle."""

    def swapped(cards):
        return tuple({one: other, other: one}.get(card, card) for card in cards)

    def paired(pairs):
        return tuple(pair and replace(pair, card=swapped([pair.card])[0]) for pair in pairs)

    def on_robot(each):
        options = tuple(replace(option, stored=swapped([option.stored])[0]) for option in each.options)
        return replace(each, registers=swapped(each.registers), pairs=paired(each.pairs), options=options)

    def on_player(player):
        cards = {part: swapped(getattr(player, part)) for part in ("hand", "draft", "spare")}
        return replace(player, **cards, pairs=paired(player.pairs))

    return replace(
        race,
        deck=swapped(race.deck),
        discards=swapped(race.discards),
        flop=swapped(race.flop),
        robots={seat: on_robot(each) for seat, each in race.robots.items()},
        players={seat: on_player(player) for seat, player in race.players.items()},
    )


class RallyPlay(Play):
    def robot(self, seat):
        return next(robot for robot in self.view.robots if robot.seat == seat)

    def lay_flop(self):
        for index, card in enumerate(FLOP if self.state.flop else ()):
            self.state = swap_cards(self.state, self.state.flop[index], card)

    def hold(self, seat, *cards):
        """Put the cards into a hand, padded with spins to a whole program, and give that program."""
        self.lay_flop()
        race = self.state
        taken = {*cards, *(card for each in race.robots.values() for card in each.registers)}
        spins = (card for card in [*range(410, 70, -20), *range(420, 80, -20)] if card not in taken)
        cards = (*cards, *[SPIN] * (race.robots[seat].unlocked - len(cards)))
        program = [next(spins) if card == SPIN else card for card in cards]
        for index, card in enumerate(filter(None, program)):
            self.state = swap_cards(self.state, self.state.players[seat].hand[index], card)
        return program

    def program(self, seat, *cards, **fields):
        return self.send(seat, "program", registers=self.hold(seat, *cards), **fields)

    def spin(self):
        """Everyone still programming turns on the spot all turn."""
        assert self.view.phase == "programming"
        for seat in self.wait.seats:
            self.program(seat)

    def ran(self, register, turn=1):
        """The seats that ran a card in that register, in order."""
        seats, current = [], 0
        for event in self.events:
            current = event.turn if event.type == "turn" else current
            if event.type.endswith("card") and (current, event.register) == (turn, register):
                seats.append(event.seat)
        return seats


def start(players=2, seed="seed", **options):
    return RallyPlay(GAME, GAME.start(GAME.options(options), range(players), seed, 0))


def stage(*robots, course=None, **options):
    """A game at its first deal. Seats count in dock order."""
    race = RaceState(
        Setup(GAME.options(options), course or floor(), "seed"),
        dict(enumerate(robots)),
        dict.fromkeys(range(len(robots)), PlayerState()),
        DECK,
        agenda=(Task("set_up"), Task("turn")),
        button=0 if options.get("variant") == "holdem" else None,
    )
    return RallyPlay(GAME, referee_for(race, 0).run())


def holdem(*robots, ask="matters", **options):
    play = stage(*robots, variant="holdem", **options)
    play.lay_flop()
    for seat in range(len(robots)):
        play.send(seat, "ask_to_trump", when=ask)
    return play


def apart(count):
    """Robots on a diagonal, where none can shoot another."""
    return [robot(2 + step, 2 + step) for step in range(count)]
