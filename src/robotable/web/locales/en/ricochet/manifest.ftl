### What the home page and the lobby say about Ricochet Robots. Every page loads this.

ricochet-name = Ricochet Robots
ricochet-pitch = Spot the shortest route, and bid first.
ricochet-link-learn = Learn Ricochet
# What today's puzzle asks, under the game's name on the home page, in about 18 letters.
ricochet-daily-pitch = Find the best route
ricochet-link-alone = Play alone
ricochet-link-rounds = Rounds

# The letter on a robot, which is also the key that picks it: one capital from A to Z, different for each, and not H, T or X.
ricochet-letter =
    { $color ->
        [red] R
        [green] G
        [blue] B
        [yellow] Y
       *[black] K
    }
