"""The 26 option cards (R42), in the order in which one robot's cards work at the same moment."""

from robotable.rally.board.cards import OptionId, Topic
from robotable.rally.option_cards import defences, driving, hands, lasers, swaps, weapons
from robotable.rally.option_cards.arm import MechanicalArm
from robotable.rally.option_cards.card import Decider, OptionCard
from robotable.rally.option_cards.losses import Armour, Forfeit

CARDS: dict[OptionId, OptionCard] = {
    card.id: card
    for card in (
        hands.ExtraMemory(),
        hands.Recompile(),
        swaps.ConditionalProgram(),
        hands.Flywheel(),
        swaps.AbortSwitch(),
        driving.Brakes(),
        driving.FourthGear(),
        driving.ReverseGear(),
        driving.CrabLegs(),
        driving.DualProcessor(),
        driving.GyroscopicStabilizer(),
        driving.RammingGear(),
        # A substitute takes the main laser's place before any upgrade sees it (R43, R64).
        weapons.MiniHowitzer(),
        weapons.PressorBeam(),
        weapons.TractorBeam(),
        weapons.Scrambler(),
        weapons.RadioControl(),
        lasers.RearFiringLaser(),
        lasers.HighPowerLaser(),
        lasers.DoubleBarreledLaser(),
        lasers.FireControl(),
        # The shield comes before the coat (R37).
        defences.PowerDownShield(),
        defences.AblativeCoat(),
        defences.CircuitBreaker(),
        defences.SuperiorArchive(),
        MechanicalArm(),
    )
}
ARMOUR, FORFEIT = Armour(), Forfeit()
DECIDERS: dict[Topic, Decider] = {decider.id: decider for decider in (*CARDS.values(), ARMOUR, FORFEIT)}
