"""Private: one-hand puzzles that teach RoboRally, played through the referee of a real game."""
