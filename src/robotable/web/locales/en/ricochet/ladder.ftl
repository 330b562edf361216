### Ricochet Robots' ladder, where each player has a chip at their own level.

error-not-a-ladder = That is only for a ladder game.
error-no-more-hints = There are no more hints for this chip.
error-own-chip-first = The hardest chip is for players who have won a shorter one.
