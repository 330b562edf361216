### Training: rated puzzles, results and the rush. Messages that begin with `alone-` are in alone.ftl.

## The overview

training-title = Training
training-progress = Progress
training-rated = Rated puzzles
    .about = Each is chosen for your strength, and moves your rating.
    .start = Next puzzle
    .resume = Carry on
training-rating = Your rating: { $rating }
    .changed = Rating { $rating } ({ $change })
    .provisional =
        { $puzzles ->
            [one] After { $puzzles } puzzle. It is still settling.
           *[other] After { $puzzles } puzzles. It is still settling.
        }
    .settled = After { $puzzles } puzzles.
training-plot = Your rating after each puzzle
    .rating = Rating
    .puzzles = Puzzles
training-misses =
    { $waiting ->
        [one] { $waiting } miss will come back in a few days.
       *[other] { $waiting } misses will come back in a few days.
    }
    .due =
        { $due ->
            [one] { $due } miss is ready for another try. It comes next.
           *[other] { $due } misses are ready for another try. They take turns with new puzzles.
        }
training-themes = Themes
    .about = What you solved without help. Pick a theme to practise it.
    .results =
        { $tried ->
            [0] None yet
           *[other] { $solved } of { $tried }
        }
training-estimate = A puzzle’s difficulty is a model’s estimate, from its length and its shortest routes. It was not measured on players.

## A rated puzzle

training-task = { ricochet-task }, in { ricochet-moves }
training-too-long = That took { $moves }. Undo or start again, and find { $best }.
training-again = You missed this one before. It is not rated.
training-unrated = Your rating stays as it was
# Under "Hint" on its button: what the next hint costs.
training-hint =
    { $cost ->
        [draw] as a draw
        [miss] as a miss
       *[free] free
    }
training-give-up = Give up
    .rated = It counts as a miss. You see the answer, and the puzzle comes back in { $days } days.
    .again = You see the answer, and the puzzle comes back in { $days } days.
    .confirm = Show the answer
    .cancel = Keep trying
training-result =
    .helped = Solved with help
    .unaided = Solved without help.
    .comes-back = It comes back in { $days } days.

## The rush

training-rush = Three-minute rush
    .about = How many puzzles can you solve?
    .scores = Your best: { $best }. Last time: { $last }.
    .open = Rush
    .rules = Solve as many as you can, each in the number of moves that it asks for. They get harder as you go. A skip costs { $seconds } seconds. Your rating is not at stake.
    .loading = Dealing the puzzles…
    .start = Start
    .again = Go again
    .skip = Skip
    .skip-cost = −{ $seconds } s
    .score = { $score } solved
    .over = The rush is over
    .record = A new best! It was { $best }.
    .best = Your best is { $best }.
    .skipped = Try skipped puzzle { $number }
    .leave = Back to training
