### The podium at the end of a game. Each game's awards.ftl has its awards.

podium-show = Podium and awards
# A small button that leads from the podium back to the final board. One short word.
podium-to-board = Board
podium-places = Places and awards
# Read aloud for the number beside a player.
podium-place = Place { $place }
# A small tag beside the viewer's own name.
podium-you = you
# Read aloud for the star on an award in which nobody did better.
podium-best = Best at the table
