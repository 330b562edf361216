"""A game that a release saved in mid-turn, at any kind of offer, goes on with any answer."""

import json
from pathlib import Path

from robotable.core.game import Step
from robotable.rally.board.cards import DECK
from robotable.rally.option_cards.deck import CARDS, DECIDERS
from tests.kit.rally import GAME, RallyPlay, cards_of, option_cards_of

SAVED = Path(__file__).parents[2] / "released" / "0.2" / "rally-offers.jsonl"
STATES = [json.loads(line) for line in SAVED.read_text("utf-8").splitlines()]


def opened(state):
    return GAME.states.validate_json(json.dumps(GAME.upgrade(state, 1)))


def test_a_saved_offer_reads_as_it_did_and_is_saved_again_without_its_english():
    for state in STATES:
        race, old = opened(state), state["offer"]
        offer = GAME.private_view(race, race.question.seats[0]).offer
        assert offer.question == old["question"]
        assert [choice.label for choice in offer.choices] == [
            choice["label"] or CARDS[choice["option"]].name for choice in old["choices"]
        ]
        assert b" " not in GAME.states.dump_json(race, exclude={"setup"})


def test_every_answer_to_a_saved_offer_leads_on_to_the_next_turn():
    races = [opened(state) for state in STATES]
    assert {race.offer.card for race in races} == {
        t for t, unit in DECIDERS.items() if "ask" in unit.standing
    }
    for race in races:
        for choice in range(len(race.offer.choices)):
            play = RallyPlay(GAME, Step(race))
            [seat] = play.wait.seats
            assert play.own(seat).offer.choices[choice].label
            play.send(seat, "choose", choice=choice)
            while play.wait and play.view.turn == race.turn:
                play.expire()
            assert (cards_of(play.state), option_cards_of(play.state)) == (list(DECK), sorted(CARDS))
