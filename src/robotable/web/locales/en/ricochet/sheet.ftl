### The page /sheet, and what it prints.

sheet-title = Puzzle sheet
    .go-to-own = Make a sheet of several
sheet-count =
    { $count ->
        [0] Deal some puzzles, or open a file of them.
        [one] 1 puzzle, for A4 or Letter paper.
       *[other] { $count } puzzles, for A4 or Letter paper.
    }
sheet-add = Add puzzles
    .deal = Deal { $count } new puzzles
sheet-full = A sheet holds { $most } puzzles. Remove some first.
sheet-not-kept = This browser has no room to keep the sheet. Save it as a file before you leave.
sheet-remove = Remove puzzle { $number }
sheet-put-back =
    { $count ->
        [one] Put the removed puzzle back
       *[other] Put { $count } removed puzzles back
    }
sheet-solving = Finding answer { $number } of { $count }…
sheet-more = Heading, layout and answers
sheet-heading = Heading
sheet-per-page = Puzzles on a page
    .help = Fewer makes each board larger.
    .fitting = Automatic
sheet-with-answers = Print the answers
    .help = On a separate page, and never on the screen.
sheet-save = Save as a file
sheet-clear = Remove all

## On the paper

# The letters are those of ricochet-letter.
sheet-key = R is red, G green, B blue, Y yellow and K black.
sheet-aim = Bring the robot to the ★ in as few moves as you can. Any robot may move. It slides until a wall or another robot stops it.
sheet-rules = { sheet-aim } { sheet-key }
    .with-barriers = { sheet-aim } A diagonal turns every robot but the one with its letter. { sheet-key }
sheet-blank =
    .name = Name:
    .moves = Moves:
sheet-number = { $number }.
sheet-picture = The board of puzzle { $number }
sheet-task =
    { $color ->
        [any] Any robot to the ★
       *[other] { ricochet-color-capital } ({ $letter }) to the ★
    }
    .with-turn = { sheet-task }, with a turn on the way
sheet-answers = Answers: { $title }
    .about = { sheet-key } Other routes of the same length are right too.
