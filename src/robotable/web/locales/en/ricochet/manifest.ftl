### What the home page and the lobby say about Ricochet Robots. Every page loads this.

ricochet-name = Ricochet Robots
ricochet-pitch = Spot the shortest route, and bid first.
ricochet-link-learn = Learn Ricochet
ricochet-link-alone = Play alone
ricochet-link-rounds = Rounds
