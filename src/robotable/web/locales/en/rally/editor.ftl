### RoboRally's course editor.

## The page

editor-menu = Menu
    .title = Course
editor-new = New
editor-open = Open
editor-save = Save
editor-save-as-file = Save as a file
editor-saved = Saved as { $file }
editor-unread = That file did not open
    .kept = Your draft is as it was.
editor-undo = Undo
editor-redo = Redo
editor-zoom-in = Zoom in
editor-zoom-out = Show the whole course
# A verb. While it is pressed, one finger scrolls.
editor-scroll = Scroll
    .painting = One finger paints. Drag with two to scroll, or tap Scroll.
    .scrolling = One finger scrolls now. Pick a tool to paint again.
editor-missing =
    { $missing ->
        [both] This board needs docks and flags. Use Dock and Flag, or add a docking bay.
        [docks] This board needs at least 2 docks. Use Dock, or add a docking bay.
        [flags] This board has no flags yet. Use Flag to add them.
       *[none] It has docks and flags now.
    }
    .hide = Hide this note
# A verb: open a table on this course.
editor-host = Host
    .title = Host this course
editor-back = Back to the editor
editor-canvas = The course. Arrows move, Space paints, Shift and an arrow drags, Delete erases.
# For screen readers. $cell is one of the next three messages, or empty.
editor-status = { $tool }. { $cell }
editor-cell = { $x },{ $y }: { $explanation }
editor-cell-dock = { $x },{ $y }: Dock { $dock }. { $explanation }
editor-cell-off = { $x },{ $y }: off the course.
editor-size = { $width } × { $height }
# $classic and $holdem are the most players in each game, and $more is the difference.
editor-capacity =
    { editor-size }, { $classic ->
        [0] no players yet
        [1] no players yet
        [2] 2 players
       *[other]
            { $more ->
                [0] 2 to { $classic } players
               *[other] 2 to { $classic } players ({ $holdem } in Hold ’Em)
            }
    }
    .sentence = { editor-capacity }.

## Tools. A name has room for about seven letters.

editor-tools = Tools
editor-tool-belts = Belt
    .hint = Drag to lay a run. Tap one to turn it.
editor-tool-express = Express
    .hint = { editor-tool-belts.hint }
editor-tool-gears = Gear
    .hint = Tap a cell. Tap a gear to reverse it.
editor-tool-pits = Pit
    .hint = Tap or drag. Tap a pit to fill it in.
editor-tool-repairs = Repair
    .hint = Tap a cell for a repair site.
editor-tool-upgrades = Upgrade
    .hint = A repair site that earns an option card.
editor-tool-pushers = Pusher
    .hint = Tap near the edge it pushes from.
editor-tool-lasers = Laser
    .hint = Tap inside a cell, near the edge that it fires from.
editor-tool-crushers = Crusher
    .hint = Choose its registers, then tap a cell or a belt.
editor-tool-trap-doors = Trap
    .hint = A trap door. Choose its registers, then tap a cell.
editor-tool-wall = Wall
    .hint = Tap near an edge, or drag along a line.
editor-tool-flag = Flag
    .hint = Tap to add the next flag, up to 20. Drag one to move it, or onto another to swap them.
editor-tool-dock = Dock
    .hint = One for each player, up to 12. Drag to move.
editor-tool-cut-out = Cut out
    .hint = Takes cells off the course, or puts them back.
editor-tool-erase = Erase
    .hint = Tap a thing or a wall. Drag to clear cells.
editor-tool-look = Look
    .hint = Tap a cell to learn what it does.
editor-setting-way = Face { rally-cell-way }
editor-setting-gear =
    { $gear ->
        [left] Turn left
       *[right] Turn right
    }
    .short =
        { $gear ->
            [left] left
           *[right] right
        }
editor-setting-beams = Beams: { $beams }
editor-setting-register = Register { $register }

## Starting a new draft

editor-new-title = Start from
editor-new-kept = Your own work is kept. You will find it here, under earlier drafts.
editor-new-one-board = One board
editor-new-board-and-bay = Board and bay
editor-new-two-boards = Two boards
editor-blank = Blank
editor-courses = Courses
editor-boards = Boards

## Details

editor-details = Details
editor-details-name = Name
editor-details-about = A line about it
editor-details-docks = Each dock seats one player.
editor-details-grow =
    { $side ->
       *[N] Add a row at the top
        [S] Add a row at the bottom
        [W] Add a column at the left
        [E] Add a column at the right
    }
editor-details-shrink =
    { $side ->
       *[N] Remove a row at the top
        [S] Remove a row at the bottom
        [W] Remove a column at the left
        [E] Remove a column at the right
    }
editor-details-turn = Turn the course
editor-details-done = Done
editor-side =
    { $side ->
       *[N] Top
        [S] Bottom
        [W] Left
        [E] Right
    }

## Adding a board

editor-join = Add a board
editor-join-file = From a file…
editor-join-bays = Docking bays
editor-docks =
    { $docks ->
        [one] { $docks } dock
       *[other] { $docks } docks
    }
editor-join-picture = The course with the new board
editor-join-too-large = A course is at most { $cells } cells a side.
editor-join-side = Side
    .help = Where it joins your course.
editor-join-another = Another
editor-join-turn = Turn it
editor-join-add = Add it

## Keyboard shortcuts

editor-keys = Keys
editor-shortcut-tool = Take that tool
    .keys = A tool’s letter
editor-shortcut-turn = Turn the tool
    .keys = T
editor-shortcut-number = Beams, or registers
    .keys = 1 to 5
editor-shortcut-move = Move the cursor
    .keys = Arrows
editor-shortcut-paint = Paint there
    .keys = Space
editor-shortcut-drag = Drag one cell; or put a wall, laser or pusher on that side
    .keys = Shift + arrow
editor-shortcut-erase = Erase
    .keys = Delete, right click
editor-shortcut-zoom = Zoom
    .keys = Z
editor-shortcut-undo = Undo, redo
    .keys = Ctrl + Z, Y
editor-shortcut-file = Save, open
    .keys = Ctrl + S, O

## The check

editor-check = Check
editor-check-running = Checking…
editor-check-failed = Not checked
editor-check-kept = Your draft is kept on this device.
editor-check-faults =
    { $faults ->
        [one] { $faults } fault
       *[other] { $faults } faults
    }
editor-check-ready =
    { $tips ->
        [0] Ready
        [one] Ready, { $tips } tip
       *[other] Ready, { $tips } tips
    }
editor-check-mend = Mend these faults first.
editor-check-finding = { $finding }.
editor-check-difficulty = Flag score { NUMBER($difficulty, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
editor-check-scores = It counts the dangers beside the flags, and 3 is hard even for experts. By flag: { $scores }.
# $turns is 0 if most races had no winner.
editor-measure = Measure the difficulty
    .running = Bots are racing on it…
    .difficulty = { rally-course-difficulty } of 5.
    .found =
        { $turns ->
            [0] Lives that an easy bot loses in ten turns: { $lives }. Most races had no winner.
            [one] Lives that an easy bot loses in ten turns: { $lives }. A race takes about { $turns } turn.
           *[other] Lives that an easy bot loses in ten turns: { $lives }. A race takes about { $turns } turns.
        }
editor-check-cardboard = Copying a cardboard board? Choose New and One board, paint it, and then Add a board for a docking bay.

## The test drive

editor-drive = Test drive
editor-drive-game = Game
    .classic = Classic
    .holdem = Hold ’Em
editor-drive-bots = Bots
editor-drive-level = Level
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .expert = Expert
editor-drive-running = Race { $number } of { $races } is running…
editor-drive-picture =
    { $wrecks ->
        [one] The course, with { $wrecks } wreck marked
       *[other] The course, with { $wrecks } wrecks marked
    }
editor-drive-marks = Each red mark counts the robots destroyed there.
editor-drive-no-wrecks = No robot was destroyed.
# $count is the number of names.
editor-drive-won =
    { $turns ->
        [one] { $names } won in { $turns } turn
       *[other] { $names } won in { $turns } turns
    }
editor-drive-no-winner =
    { $turns ->
        [one] No winner after { $turns } turn
       *[other] No winner after { $turns } turns
    }
editor-drive-all-out =
    { $turns ->
        [one] All out after { $turns } turn
       *[other] All out after { $turns } turns
    }
editor-drive-lives =
    { $lives ->
        [one] { $lives } life lost
       *[other] { $lives } lives lost
    }
editor-drive-lives-and-flags =
    { editor-drive-lives }; at best { $reached } of { $flags ->
        [one] { $flags } flag
       *[other] { $flags } flags
    }
editor-drive-watch = Watch
    .label = Watch race { $number }
editor-drive-stop = Stop
editor-drive-again = Race again

## The boards that come with the game

editor-board-name-packing-hall = Packing Hall
editor-board-name-sorting-ring = Sorting Ring
editor-board-name-stamping-mill = Stamping Mill
editor-board-name-speedway = Speedway
editor-board-name-gear-train = Gear Train
editor-board-name-spillway = Spillway
editor-board-name-laser-gallery = Laser Gallery
editor-board-name-catwalks = Catwalks
editor-board-name-press-shop = Press Shop
editor-board-name-warehouse = Warehouse
editor-board-name-bullring = Bullring
