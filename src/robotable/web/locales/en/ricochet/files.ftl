### Puzzles from files, on the pages for playing alone and in the lobby.

ricochet-file =
    .field = Board codes, links, drawings, JSON, or text from DriftingDroids or Roboyard
    .choose = Choose a file
    .open = Open
ricochet-file-several = There are { $count } puzzles in it. Give one.

## What a table plays on

ricochet-source = Board
    .every-chip = Every chip
ricochet-source-dealt = Random
    .help = Or bring your own board, or a set of puzzles.
ricochet-source-board = My own board
    .help = The robots and the chips are dealt on it.
    .title = Play on your own board
    .from-own = Use the board from “My own board”
    .replace = Choose another board
ricochet-source-set =
    { $count ->
        [0] Puzzle set
        [one] 1 puzzle
       *[other] { $count } puzzles
    }
    .help = One puzzle a round, in order. Nobody is shown a later one.
    .title = Play a set of puzzles
    .from-sheet = Use my puzzle sheet ({ $count })
    .replace = Choose another set
