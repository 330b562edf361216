from collections import Counter

from robotable.core.randomness import Dice


def test_draws_are_pinned_since_saved_games_depend_on_them():
    dice = Dice("seed", "deal", 3)
    assert [dice.below(1000) for _ in range(4)] == [919, 170, 451, 645]
    assert Dice("seed").shuffled(range(8)) == (2, 0, 6, 7, 5, 1, 4, 3)
    assert Dice("sé", "x").choice("abcdefgh") == "e"


def test_each_seed_and_purpose_draws_differently():
    dice = [Dice("a"), Dice("b"), Dice("a", 1), Dice("a", 1, 2), Dice("a", 12), Dice("a" * 100)]
    assert len({each.below(2**64) for each in dice}) == len(dice)


def test_every_order_of_a_shuffle_is_about_as_likely():
    dice = Dice("seed")
    orders = Counter(dice.shuffled("abc") for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_a_shuffle_leaves_its_input_alone():
    cards = [1, 2, 3, 4]
    assert sorted(Dice("seed").shuffled(cards)) == cards == [1, 2, 3, 4]
    assert Dice("seed").shuffled([]) == ()
