### What the home page and the lobby say about RoboRally. Every page loads this.

rally-name = RoboRally
rally-holdem-name = RoboRally Hold ’Em
rally-game-race = Everyone for themselves
rally-game-tandem = Tandem Carnage
rally-game-all-for-one = All for One
rally-game-capture-the-flag = Capture the Flag
rally-game-toggle-boggle = Toggle Boggle
rally-game-war-zone = War Zone
rally-game-superbot = SuperBot
rally-pitch = Program five moves. Hope for the best.
rally-holdem-pitch = Hole cards, a shared flop, and trumps.
rally-link-school = Learn RoboRally
rally-link-puzzles = RoboRally puzzles
    .about = One hand and one goal: daily, or without end.
    .play = Play
# What today's puzzle asks, under the game's name on the home page, in about 18 letters.
rally-daily-pitch = One hand, one goal
rally-link-editor = Course editor
rally-link-coach = Coach
