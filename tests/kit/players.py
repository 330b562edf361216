"""Random players. They act from their views, and much of what they try is illegal."""

from robotable.core.randomness import Dice
from robotable.rally.board.cards import DECK
from robotable.ricochet.pieces import COLORS
from tests.kit.plain_search import plain_search

WAYS = "NESW"


def rally_nonsense(random, view, own):
    cards = [*own.hand, *view.flop, None, "open", random.choice(DECK)]
    pencils = random.choices([*view.flop, None], k=5)
    paired = [max(own.hand, default=None), *[None] * 4]
    return random.choice(
        [
            {"type": random.choice(["draft", "program"]), "registers": random.choices(cards, k=5)},
            {"type": "draft", "registers": [own.hand[0] if own.hand else None, *[None] * 4]},
            {"type": "power_down", "power_down": random.choice([True, False, "ask"])},
            {"type": "reenter", "facing": random.choice(WAYS), "at": random.choice([None, [1, 1], [-1, 99]])},
            {"type": "pencil", "pencils": pencils},
            {"type": "declare", "card": random.choice([*view.flop, 10])},
            {"type": "trump", "trump": random.random() < 0.5},
            {"type": "ask_to_trump", "when": random.choice(["matters", "always", "never"])},
            {"type": "choose", "choice": random.randint(-1, 3)},
            {"type": "recompile", "discard": random.choice([None, "recompile", "brakes"])},
            {"type": "take_stored"},
            {"type": "select", "answer": {"type": "choose", "choice": random.randint(0, 1)}},
            {"type": "select", "answer": {"type": "reenter", "facing": random.choice(WAYS)}},
            {"type": "select", "answer": {"type": "trump", "trump": True}},
            {
                "type": "draft",
                "registers": paired,
                "pairs": [{"card": random.choice(own.hand or DECK)}, *[None] * 4],
            },
            *(
                {"type": "standing_choice", "card": each.card, "value": random.choice(each.choices).value}
                for each in own.standing_choices
            ),
        ]
    )


def any_program(random, view, own):
    """With a pair in its last free register, if one is allowed."""
    free = [register for register in range(5) if own.programmable[register]]
    registers, pairs, hand = [None] * 5, [None] * 5, own.hand
    if own.most_pairs:
        way, last = random.choice(own.pairable), free.pop()
        registers[last], turn = random.choice(way.moves), random.choice(way.turns)
        pairs[last] = {"card": turn, "option": way.option}
        hand = [card for card in hand if card not in (registers[last], turn)]
    cards = random.sample([*hand, *[None] * (len(free) if view.flop else 0)], len(free))
    for register, card in zip(free, cards, strict=True):
        registers[register] = card
    return {"registers": registers, "pairs": pairs}


def rally_answer(game, random, view, own, seat):
    """A legal answer: the bot's, so that races end, or else any."""
    if "take_stored" in own.option_actions:  # The bot's program may count on it.
        return {"type": "take_stored"}
    if random.random() < 0.5:
        return game.bots["medium"](view, own, seat, Dice("bot")).actions[-1]
    robot = next(robot for robot in view.robots if robot.seat == seat)
    may_rest = "factory_rejects" not in view.variants
    if own.offer:
        return {"type": "choose", "choice": random.randrange(len(own.offer.choices))}
    if view.phase == "programming":
        if own.option_actions and random.random() < 0.5:
            return {"type": random.choice(own.option_actions)}
        wish = random.choice([True, False, "ask"]) if robot.damage and may_rest else None
        return {"type": "program", "power_down": wish, **any_program(random, view, own)}
    if view.phase == "reentering":
        entry = random.choice(own.entries)
        return {
            "type": "reenter",
            "at": entry.at,
            "facing": entry.facing,
            "power_down": random.random() < 0.3 and may_rest,
        }
    if view.phase == "declaring":
        return {"type": "declare", "card": random.choice(view.flop)}
    kind = "trump" if view.phase == "trumping" else "power_down"
    return {"type": kind, kind: random.random() < 0.4}


def ricochet_nonsense(random, view, own):
    robot, way = random.choice(COLORS), random.choice(WAYS)
    return random.choice(
        [
            {"type": "bid", "moves": random.randint(1, 6)},
            {"type": "move", "robot": robot, "direction": way},
            {"type": "route", "moves": [[robot, way]]},
            {"type": "done", "done": random.random() < 0.5},
            {"type": "skip", "skip": random.random() < 0.5},
            {"type": "give_up"},
            {"type": "hint"},
            {"type": "hardest_route", "moves": [[robot, way]]},
        ]
    )


def ricochet_answer(game, random, view, own, seat):
    """A legal answer, from a player who sees only short routes."""
    if view.phase == "review":
        return {"type": "done"}
    if view.ladder and own.turn.hints.left and random.random() < 0.3:
        return {"type": "hint"}
    route = plain_search((own if view.ladder else view).puzzle.as_puzzle(), 120).moves
    if view.phase == "demonstrating":
        shown = tuple((slide.robot, slide.direction) for slide in view.slides)
        if not route or route[: len(shown)] != shown or random.random() < 0.1:
            return {"type": "give_up"}
        return {"type": "move", "robot": route[len(shown)][0], "direction": route[len(shown)][1]}
    if not route or any(bid.seat == seat for bid in view.bids):
        return {"type": "skip" if view.phase == "thinking" else "done"}
    return (
        {"type": "bid", "moves": len(route)} if view.mode == "classic" else {"type": "route", "moves": route}
    )
