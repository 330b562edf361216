### Words that only the home page has.

home-dailies = Today’s puzzles
# Under a game's name, in about 18 letters. $days is how many days in a row its daily puzzle was solved.
home-daily-solved =
    { $days ->
        [0] Solved
        [1] Solved
       *[other] Solved, { $days } in a row
    }
# In the same place, while today's puzzle is not yet solved.
home-daily-streak = { $days }-day streak to keep
# Opens links to the course editor, clubs and saved replays.
home-more = More
