### RoboRally's school. The lessons' own words are in content.ftl.

## The page

school-title = Learn RoboRally
    .tab = { school-title } · Robotable
school-lessons = Lessons
school-progress = Lesson { $number } of { $lessons }
school-next = Next lesson
school-puzzles = Puzzles: pushers, repairs and more
school-race =
    { $variant ->
        [holdem] Race bots: Hold{ "\u00a0" }’Em
       *[classic] Race bots: Classic
    }
# The name in a first race of a learner who has not given one.
school-default-name = Rookie

## During a lesson

school-hint = Hint
school-declare = Declare for register { $register }
    .detail = The Button has come to you. Tap a flop card to see where it leads, then declare it.
school-trump = { $name } declares { $card }. Go first?
    .detail = Trump, and your own card runs before it. Wait, and yours runs after it. The board shows both.

## After an attempt

school-passed = The flag is yours!
school-well-done = Well done
school-failed = Not this time
school-retry = Try again
