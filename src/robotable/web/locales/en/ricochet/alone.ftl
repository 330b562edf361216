### Playing Ricochet Robots alone. Messages that begin with `ricochet-` are in table.ftl.

## Every page

alone-window-title = { $title } · Robotable
alone-menu = Menu
    .ways = All the ways to play alone
alone-loading = Setting up the board…
    .progress = Setting up
    .failed = This puzzle cannot be opened
    .another = Choose another
alone-try-again = Try again
alone-start-again = Start again
alone-watch-again = Watch again
alone-cancel = Cancel
alone-searching = Searching

## The ways to play

alone-ways = Play alone
alone-way-daily = Daily puzzle
    .about = The same for everyone. { alone-streak }
    .about-solved = Solved today. { alone-streak }
    .play = Play today’s
    .again = Look again
alone-way-training = Training
    .about = Rated puzzles, a rush and the hardest ones.
    .open = Train
alone-way-board = My own board
    .about = Solve a position from your cardboard game.
    .open = Set it up
alone-way-sheet = Puzzle sheet
    .about = Print puzzles, with their answers on a separate page.
    .open = Make one
alone-way-endless = Endless puzzles
    .about = No clock, with undo and hints.
    .new = New puzzle
    .last = Back to your last puzzle
alone-way-clock = Against the clock
    .about = A whole game, scored against the best routes.
    .start = Start
alone-way-learn = New to the game?
    .about = Six short lessons, five minutes in all.
    .open = Learn
alone-rules = Rules for new puzzles and games
alone-level = Difficulty
    .help = By the moves it takes.
    .choice =
        { $level ->
            [easy] Easy
            [medium] Medium
            [hard] Hard
           *[expert] Expert
        }, { $least }–{ $most }
alone-time-limit = Time limit
    .help = For each chip.
alone-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
alone-length = Length
    .help = A missed chip comes back.
# The name of a player who has not given one.
alone-player = Player

## Solving a puzzle

alone-puzzle = Puzzle
    .aim = In as few moves as you can.
    .next = Next puzzle
    .link = Link to this puzzle
    .edit = Edit or solve this board
alone-solved = Solved in { $moves }
    .longer = { $moves }; the best is { $best }. Try again?
    .shortest = { $moves }, the best possible!
    .unproven = The best takes { $least } or more.
    .praise = A shortest route!
alone-compare = Compare with the best
    .show = Show the shortest
    .yours = Yours
alone-help-had =
    { $answer ->
        [seen] Looked at the answer
       *[unseen]
            { $hints ->
                [0] No hints
                [one] { $hints } hint
               *[other] { $hints } hints
            }
    }
    .sentence = { alone-help-had }.

## Themes, difficulty and the hardest puzzles

alone-theme-one-robot = One robot
    .help = Only one robot needs to move.
alone-theme-blocker = A blocker
    .help = Another robot has to stop the one that finishes.
alone-theme-blocker-moves-twice = A blocker that moves twice
    .help = The blocker needs two moves or more to get there.
alone-theme-chain = A chain of helpers
    .help = One helper moves to stop another, which becomes the blocker.
alone-theme-away-and-back = Going away to come back
    .help = The robot has to stop farther from the target than it began.
alone-theme-black-robot = The black robot
    .help = It has to move, or to stop another robot.
alone-difficulty = Difficulty { $difficulty }, a model’s estimate
alone-hardest = The hardest puzzles
    .pitch = Twenty moves and more.
    .about = The longest that our search has found on printed boards. Each has hints.
    .open = See them

## Hints. $after is the number of moves that the player had made on asking.

alone-hints = Hints
alone-hint = Hint
# Under "Hint" on its button: what the next hint will tell.
alone-hint-kind =
    { $kind ->
        [estimate] rough count
        [count] exact count
        [robots] which robots
       *[move] next move
    }
alone-fact =
    .no-route =
        { $after ->
            [0] From the start, no route reaches the target.
           *[other] After move { $after }, no route reaches the target.
        }
    .too-hard =
        { $after ->
            [0] From the start, it is too hard to solve in time: { ricochet-moves } or more.
           *[other] After move { $after }, it is too hard to solve in time: { ricochet-moves } or more.
        }
    .at-least =
        { $after ->
            [0] From the start, it takes at least { ricochet-moves }.
           *[other] After move { $after }, it takes at least { ricochet-moves }.
        }
    .fewer-than =
        { $after ->
            [0] From the start, it takes fewer than { ricochet-moves }.
           *[other] After move { $after }, it takes fewer than { ricochet-moves }.
        }
    .count = It takes exactly { ricochet-moves }.
    .robots =
        { $count ->
            [1] One shortest way moves only { $robots }.
           *[other] One shortest way moves { $robots }.
        }
    .move = Move { $number }: { ricochet-move }.

## The daily puzzle. $date is a day, such as 1 Mar 2027. In .bad-link it is written as in a link: 2027-03-01.

alone-daily = Daily puzzle, { $date }
    .aim = { alone-puzzle.aim } { alone-streak }
    .earlier = This is an old puzzle: it does not count for the streak.
    .bad-link = Its link should end in a date, like { $date }.
    .too-early = The puzzle of { $date } is not out yet.
alone-streak =
    { $days ->
        [one] Streak: { $days } day.
       *[other] Streak: { $days } days.
    }
# The lines that a player sends to friends.
alone-result = Robotable daily { $date }
    .solved = ✅ Solved
    .longer = ✅ { ricochet-over-best }
    .shortest = ⭐ A shortest route
    .help = 💡 { alone-help-had }
    .streak =
        { $days ->
            [one] 🔥 { $days } day in a row
           *[other] 🔥 { $days } days in a row
        }

## Sharing

alone-share = Share result
    .title = Your result
    .local-only = Only this machine can open the link. For other devices, start the server with { $option }.
    .copy = Copy
    .copied = Copied
    .send = Send…

## My own board

alone-board = My own board
    .linked = Board from a link
    .go-to-own = Go to my own board
    .get-link = Get its link
    .play = Play with hints
    .solve = Solve
alone-tab-sections = Sections
    .help = Tap a corner of the board to pick its section.
alone-tab-pieces = Pieces
    .help = Tap or drag to place it.
    .robot-at = { ricochet-color-capital }: { ricochet-place }.
    .target-at = Target: { ricochet-place }.
alone-tab-walls = Walls
    .help = The mark: { ricochet-place }. Tap a cell, then a wall.

alone-print = Print
alone-export = Copy for another program
    .format = Format
    .help = Robotable reads all of these too.
    .dump = DriftingDroids
    .json = JSON
    .drawing = Text drawing
alone-driftingdroids-turn = DriftingDroids would not count this route: it asks for a turn. “{ ricochet-option-must-ricochet }” gives its answer.

## My own board: sections

alone-corner-top-left = Top left
    .section = The top left section
alone-corner-top-right = Top right
    .section = The top right section
alone-corner-bottom-right = Bottom right
    .section = The bottom right section
alone-corner-bottom-left = Bottom left
    .section = The bottom left section
alone-section = Section { $face }
    .replaces = It replaces the walls in this corner only.
    .starts-new = It starts a new board of { $side } × { $side }. Your own work is kept under “{ alone-earlier }”.
alone-blank = Blank board
    .columns = Columns
    .rows = Rows
    .clear = Clear the board
alone-paste = Paste a code
alone-earlier = Earlier boards
    .about = When you open another board, your own work is kept here.

## My own board: pieces and walls

alone-nudge = One cell { ricochet-direction }
alone-target = Target
    .color = The target’s colour
alone-remove-robot = Remove
# The five letters are those of ricochet-letter. T is the same in every language.
alone-piece-keys = Keys: R G B Y K pick a robot and T the target; arrows move it.
alone-wall = Wall to the { ricochet-direction }
alone-blocked-cell = Blocked cell
alone-barrier =
    .rising = Barrier, rising
    .falling = Barrier, falling
    .color = The barrier’s colour
alone-wall-keys = Keys: arrows move the mark; N E S W walls, X blocks, / \ barriers.

## My own board: the answer

alone-answer =
    .waiting = Waiting for the solver…
    .searching =
        { $moves ->
            [0] Searching…
           *[other] Searching: at least { ricochet-moves }…
        }
    .optimal =
        { $moves ->
            [0] It is there already
           *[other] { ricochet-shortest-route }
        }
    .unsolvable = No route reaches the target
    .gave-up = Too hard for this page: at least { ricochet-moves }
    .no-limit = The command “robotable ricochet solve” has no limit.
    .moves = Moves
    .back = Step back
    .forward = Step forward
    .leave-robots = Leave the robots there
    .edit = Edit

## Learning the game

alone-learn = Learn Ricochet Robots
    .lessons = Lessons
    .next = Next lesson
    .host = Host a table
    .play = Play alone
alone-example = Watch an example.
    .onward = Your turn
# The players of the last lesson. Its captions name them too.
alone-bidder =
    .example = Ada
    .rival = Bo
    .you = You
alone-task = { $goal }, in { ricochet-moves }
    .answer = One way: { $route }.
    .answer-from-start = From the start: { $route }.
    .bid = { $goal }. Your bid?
    .go-lower = Bo has bid. Can you go lower?
    .no-undo = { $goal }. There is no undo.
    .failed = You ran out of moves
    .rival-next = The robots go back, and Bo would show his route.
    .bid-again = Bid again
    .done = Done in { $moves }!
    .done-longer = Done in { $moves }; { $best } is possible
    .won-chip = The chip is yours
    .praise = Well done

## The lessons. Each caption is shown after that many moves of the example, and the tip goes with the task.

alone-lesson-slide = Slide
    .caption-0 = The red robot must stop on the red destination.
    .caption-1 = Robots have no brakes. One slides until something stops it, and that is one move.
    .tip = Swipe the way it should go, or use an arrow.
alone-lesson-bounce = Bounce
    .caption-0 = Blue is not in line with its destination.
    .caption-1 = So it slides to a wall that is in line…
    .caption-2 = …and sets off again. Two slides are two moves.
    .tip = Go from wall to wall. The rim is a wall too.
alone-lesson-blocker = Use a blocker
    .caption-0 = No wall would stop red on its destination.
    .caption-1 = But blue stands just behind it…
    .caption-2 = …and a robot stops another as well as a wall does.
    .tip = From which side would red stop green?
alone-lesson-move-blocker = Move the blocker first
    .caption-0 = Red would slide straight over its destination.
    .caption-1 = You may move any robot, in any order. Blue goes first…
    .caption-2 = …and stops red. The moves of all robots count: two.
    .tip = Tap green to pick it, and park it just behind the destination.
alone-lesson-swirl = The multi-coloured chip
    .caption-0 = Any robot may take the swirl. Red is nearest…
    .caption-1 = …but black has the shorter way.
    .caption-2 = This is the only chip that black can take.
    .tip = Look at every robot. Which gets there soonest?
alone-lesson-bid = Bid and demonstrate
    .caption-0 = At a table you find a route in your head, and bid its moves. Bo bids 6, then Ada 3.
    .caption-1 = When the hourglass is out, the lowest bidder shows the route. One…
    .caption-2 = …two…
    .caption-3 = …three: Ada takes the chip. Had she failed, Bo would have had his turn.
    .tip = Count the moves in your head, blocker and all. Then tap that number.
