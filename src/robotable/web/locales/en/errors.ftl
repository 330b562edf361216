### What a player is told when the server says no.
### The error `too_late` is `error-too-late`. An attribute is the sentence for one `case` of that error.

## Requests

request-unreachable = The server cannot be reached.
# $status is an HTTP status, such as 502.
request-failed = The server answered { $status }.

## What became of an action. $action names it, as in "Your bid of 7", and $reason is one of the errors below.

sending-refused = { $action } did not count. { $reason }
sending-tap-refused = Your tap did not count. { $reason }
sending-accepted = { $action } has gone through.

## Tables and seats

error-no-such-table = No table has that code.
error-code-taken = Another table has this code.
error-table-full = The table is full: it seats { $most } with these options.
error-table-locked = The host has closed this table to newcomers. You can watch.
error-game-started = This game has begun. You can watch, and join when it ends.
    .playing = A game is under way.
error-no-token = Only a player with a seat may do that.
error-bad-token = You have no seat at this table.
error-bad-invite = This link has been used or replaced. Ask the host for a new one.
error-no-such-seat = Nobody sits in that seat.
    .not-removed = Nobody has been removed from that seat since this game began.
error-seat-in-use = { $name } is here, so only they can move their seat.
error-not-host = Only the host may do that.
    .stand-in = You are standing in for the host, so you can only keep the game going.
error-not-here = The host must be a person who is here.
error-too-few-players =
    This game needs { $fewest ->
        [one] 1 player
       *[other] { $fewest } players
    }. Invite someone, or add a bot.
error-uneven-teams = The teams must be even: { $teams } teams of { $size }.
    .odd = A team game needs 4, 6 or 8 players, and there are { $count } of you.
error-too-many-players = These options seat { $most }, and there are { $count } of you.

## Any game

error-paused = The host has paused the game.
error-reactions-muted = The host has turned reactions off.
error-too-late = Too late: the table has moved on.
    .game = Too late: that game is over.
    .round = Too late: that round is over.
    .turn = Too late: that turn is over.
error-not-playing = You are not in this game.
    .lobby = The game has not started.
    .finished = The game is over.
    .no-robot = You have no robot in a running race.
    .lesson-over = The lesson's turn is over.
error-not-asked = The table is not waiting for that from you.
    .another-shows = Another player is showing their route.
    .power-down = It is too late to change this turn's power-down announcement.

## Ricochet Robots

error-wrong-phase = Not now.
    .dealing = Not now. The next chip is being chosen.
    .thinking = Not now. The hourglass has not been turned yet.
    .bidding = Not now. The hourglass is running.
    .demonstrating = Not now. A route is being shown.
    .judging = Not now. A route is being checked against par.
    .review = Not now. The round is over.
    .finished = Not now. The game is over.
error-wrong-mode = Send a whole route in this mode.
    .bid-first = Bid first: routes are shown move by move in this mode.
error-bid-not-lower = You have { $moves } already, and may only go lower.
error-not-a-solution = That route does not take the chip.
error-no-such-robot = That robot is not on this board.
error-goes-nowhere =
    The { $color ->
        [red] red
        [green] green
        [blue] blue
        [yellow] yellow
       *[black] black
    } robot would end where it began.
    .off-board = That robot is off the board.
error-ends-on-barrier =
    The { $color ->
        [red] red
        [green] green
        [blue] blue
        [yellow] yellow
       *[black] black
    } robot may not stop on a barrier.
error-endless-move =
    The { $color ->
        [red] red
        [green] green
        [blue] blue
        [yellow] yellow
       *[black] black
    } robot would never stop.
error-none-found = No puzzle like that turned up. Try again, or ask for an easier one.
error-puzzle-in-play = A table is playing this puzzle now. Ask again when its round is over.

## RoboRally

error-incomplete-program = Every register needs a card.
    .register = Register { $register } needs a card.
error-register-locked = Register { $register } is locked.
error-not-in-hand = That card is not in your hand.
error-card-used-twice = One card cannot be in two registers.
error-no-flop = Only Hold ’Em has a flop and open registers.
error-not-in-flop = That card is not in the flop.
error-no-damage = Only a running robot with damage may announce a power down.
error-no-power-down = Factory Rejects cannot power down.
error-answer-needed = You are being asked now, so answer yes or no.
error-illegal-entry = You may not re-enter on that cell.
    .facing-robot = You may not re-enter facing a robot within { $cells } cells.
error-option-unavailable = You cannot use that option card now.
error-no-such-choice = That is not one of the choices.
error-illegal-pair = Your option cards cannot pair those two cards.
    .too-many = So many pairs would leave a register without a card.
error-no-such-course = This server has no such course.
error-no-such-lesson = There is no such lesson.
error-no-such-puzzle = There is no such puzzle.

## Names and files

# Those that begin with a small letter can follow the name of a file and a colon.
error-malformed =
    .name-length = A name has 1 to { $most } characters.
    .name-lines = A name must be one line of ordinary text.
    .name-invisible = A name needs something to see.
    .date = That is not a day of the calendar. Write it like 2027-01-31.
    .no-course = This server does not have that course.
    .fourth-life = A fourth life needs { $fewest } players, and this course has { $docks } docks.
# $cause is from diagnoses.ftl. $field is a path in a JSON file, such as walls.2.
request-fault-in-field = { $field }: { $cause }
request-fault-at-line = line { $line }: { $cause }
error-too-large = That is larger than the limit of { NUMBER($limit, useGrouping: 0) } KB.
error-no-such-replay = No finished game has this link.
error-newer-format = This was saved by a newer Robotable; upgrade to open it.

## Players

error-no-key = Only a player may do that. Type your name first.
error-bad-key = This device no longer holds that player. Open their personal link.
error-bad-link = This personal link no longer works. Make a new one.
error-key-limited = An organiser’s link reaches only their club, for now.
    .seat = Your seat is on another device. Ask the table’s host to move it here.
error-no-such-club = You are in no such club.
    .invite = This invitation no longer works. Ask for a new one.
error-no-such-member = That player is not in the club.
error-not-organiser = Only the club’s organiser may do that.
error-not-next-season = The next season is { $season }.
error-club-limit = A player can be in { $most } clubs at most.
error-club-full = A club has { $most } members at most.
    .shared = The club has no room for more. Remove something first.
error-player-full = The server has no room for more of your work. Delete some.

## Limits, and trouble at the server

error-too-many-requests = Too many requests have come from your network. { request-wait }
error-too-many-guesses = Too many wrong table codes have come from your network. { request-wait }
error-too-many-passwords = Too many wrong passwords have come from your network. { request-wait }
error-password-needed = You need this server’s password for that. You can join a friend’s table without it.
error-wrong-password = That is not the password. Check its capital letters, and try again.
error-too-many-tables = Too many tables have been opened from your network. { request-wait }
error-too-many-new-clubs = Too many clubs have been made from your network. { request-wait }
error-too-many-new-players = Too many players have been made from your network. { request-wait }
error-too-many-belongings = Too much has been saved from your network. { request-wait }
error-too-many-reactions = You are sending reactions too fast. { request-wait }
request-wait =
    Try again in { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }.
error-too-many-connections = Too many connections are open. Try again shortly.
    .network = Too many tables are open on devices in your network. Close some.
    .watchers = Too many people are watching this table.
    .seat = This seat is open in too many tabs. Close some.
error-too-many-searches = The solver is busy with other searches. Try again shortly.
error-too-many-uploads = The server is busy with other replays. Try again shortly.
error-server-full = This server has no room for another table. Try again later.
error-busy = The table is changing too fast. Nothing has changed; try again.
error-unavailable = The server cannot save: its database is not working. Try again in a moment.
    .disk-full = The server cannot save: its disk is full. Try again in a moment.
error-bad-origin = Pages from another site may not use this server.
error-server-fault = The server made a mistake. Nothing has changed.
