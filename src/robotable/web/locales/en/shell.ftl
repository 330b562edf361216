### What every game shares: the home page, the lobby, the menu and the replay.

## Lists and names

# Between two sentences. For none, write { "" }.
list-gap = { " " }
# Between the items of a list that has no "and".
list-comma = { ", " }
# The last item of a list that was cut short: "Ada, Bo and 3 more". $items is "names" or "settings".
list-more = { $count } more
name-unknown = Someone

## Every page

site-name = Robotable
site-home = Robotable home
dialog-close = Close
name-field = Your name
device-language = Language
    .automatic = Like the browser
    .failed = The language could not be loaded. Check your connection.
device-sound = Sound
device-sound-help = Short sounds on this device.
device-theme = Theme
device-theme-help = For this device.
device-theme-auto = Automatic
device-theme-light = Light
device-theme-dark = Dark

## The home page

home-tagline = Robot board games, on everyone’s phone.
home-host = Host a table
home-code = Join with a table code
home-join = Join
home-by-yourself = By yourself
home-replay = Open a saved replay
home-back = Back to table { $code }
home-unofficial = Unofficial. { $games } belong to their publishers.

## Typing a table’s code

code-label = Table code
code-placeholder = CODE
code-missing = A table code has five letters.
code-tv-title = Show a table on this screen
code-tv-help = Type the five letters at the top of any player’s screen.
code-tv-show = Show
code-tv-host = No table yet? Host one

## Taking a seat

visit-title = { $game } with { $host }
visit-sit = Take a seat
visit-watch = Just watch
visit-other-device = Already playing on another device? Choose “Move to another device” in its menu. If it is off, the host can move your seat.
visit-use-link = Use the link
visit-unseated = You no longer have a seat here
visit-unseated-why = You left, the host removed you, or your seat moved to another device.
visit-unseated-help = Removed by mistake? Stay on this page: the host can give your seat back.
visit-back = Back to the table
visit-missing-help = Try another code, or host one
visit-moving = Moving your seat here…
visit-wait = Please wait a moment
visit-wait-help = This page will try again by itself.
visit-connecting = Looking for the server…
visit-missing = There is no table { $code }
visit-second-seat = This device already plays as { $name }
visit-second-seat-help = The link brings a seat here from another device. You would no longer play as { $name }.
visit-stay = Stay as { $name }

## A table’s header and menu

table-help = How to play
table-menu = Menu
table-invite = Invite friends
table-window-title = { $code } · { $game }
table-invite-button = Table { $code }: invite
table-resume = Resume
table-pause = Pause
table-add-time = Add 30 seconds
table-tv = Open the TV view
table-end-game = End this game for everyone
table-deletion-date = If nobody uses this table, it will be deleted on { $day }.

## Invitations

link-qr = QR code of the link
link-copied = Copied
link-copy = Copy link
link-local-only = Only this machine can open it. For phones, start the server with { $option }.

## The lobby

lobby-too-few =
    { $count ->
        [one] Needs 1 more player: invite a friend, or add a bot.
       *[other] Needs { $count } more players: invite a friend, or add a bot.
    }
lobby-game = Game
lobby-start = Start the game
lobby-waiting = Waiting for { $host } to start the game
people-away =
    { $count ->
        [one] { $names } is away
       *[other] { $names } are away
    }
start-away-help = Their phone may be locked. They can still play when they come back.
start-wait = Wait for them
start-with-bots = Start, and let a bot play until then
start-anyway = Start anyway
start-all-here = Everyone is here now

## The list of players

people-title = Players
people-count = { $count } of { $most }
# Short tags beside a name. This one is for a player who has gone.
seat-left = left
seat-away = away
seat-bot =
    { $level ->
        [easy] easy bot
        [medium] medium bot
        [hard] hard bot
        [expert] expert bot
        [match] matching bot
       *[other] { $level } bot
    }
seat-you = you
seat-host = host
seat-stand-in = stand-in host
seat-removed = removed
seat-move-help = Open this on the other device. It works once.
seat-move = Move to another device
seat-give = Give this seat to a person
seat-to-bot = Let a bot play for now
seat-make-host = Make host
seat-leave = Leave the table
seat-remove = Remove
seat-restore = Give seat back
seat-restore-to = Give seat back to { $name }
seat-options = Options for { $name }
# $label is that of a button for something that cannot be undone.
button-tap-again = { $label }: tap again
people-lock = Closed to newcomers
people-lock-help = Nobody else can take a seat. They can still watch.
people-add-bot = Add a bot
people-next-bot = Level of the next bot
people-bot-level =
    { $level ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [expert] Expert
        [match] Matches you
       *[other] { $level }
    }

## What has just happened at the table

notice-joined = { $name } joined
notice-left = { $name } left
notice-restored = { $name } has their seat back
notice-ended = { $name } ended the game
notice-paused = { $name } paused the game
notice-resumed = { $name } resumed the game
notice-more-time = { $name } added time
notice-new-host = { $name } is the host now
notice-bot-in = A bot plays for { $name }
notice-bot-out = { $name } is playing again
notice-moved = { $name } moved to another device

## The banner over a game

banner-reconnecting = Reconnecting…
# $action is, for example, "Your bid of 7".
banner-action-waits = Reconnecting… { $action } is waiting to be sent.
banner-tap-waits = Reconnecting… Your last tap is waiting to be sent.
# $result is, for example, "Ada wins!".
banner-last-game = Last game: { $result }
banner-to-bot = Let a bot play
banner-host-choosing = The host is choosing a game
banner-next-game = The next game has begun
banner-go = Go there
banner-paused = Paused
banner-nobody-here = Paused until a player returns
banner-bot-plays = A bot plays for you
banner-take-back = Take back

## During a game, and at its end

stage-clock = Time left
stage-controls = Controls
finish-nobody = Nobody wins
finish-you = You win!
finish-stopped = Stopped before anyone won
finish-replay = Replay
finish-rematch = Rematch
finish-change-game = Change game
finish-host-picks = The host picks what comes next.
finish-shared = { $names } share the win
finish-winner = { $name } wins!

## Replays

replay-title = Replay
replay-position = Position
replay-back = Step back
replay-forward = Step forward
replay-pause = Pause
replay-play = Play
replay-download = Download
replay-damaged = This replay is damaged, and cannot be drawn.
replay-open = Open a replay
replay-file = A replay file, from this server or any other
replay-previous =
    { $chapter ->
        [turn] Previous turn
       *[round] Previous round
    }
replay-next =
    { $chapter ->
        [turn] Next turn
       *[round] Next round
    }
replay-bad-file = { $file }: { $reason }

## Lessons

lesson-not-passed = Lesson { $number }: { $title }
lesson-passed = Lesson { $number }: { $title }, passed

## Work that is kept in the browser. $noun says what the page calls it.

drafts-choose =
    { $noun ->
        [board] Tap the board to delete
       *[draft] Tap the draft to delete
    }
drafts-earlier =
    { $noun ->
        [board] Your earlier boards
       *[draft] Your earlier drafts
    }
drafts-confirm =
    { $noun ->
        [board] Delete this board?
       *[draft] Delete this draft?
    }
drafts-unsaved =
    { $noun ->
        [board] This browser has no room to keep your board. It is lost if you close the page.
       *[draft] This browser has no room to keep your draft. It is lost if you close the page.
    }
drafts-no-room =
    { $noun ->
        [board] No room to keep your board
       *[draft] No room to keep your draft
    }
drafts-no-room-help =
    { $noun ->
        [board] This browser cannot keep the board that is open. If you open the other one, it is lost.
       *[draft] This browser cannot keep the draft that is open. If you open the other one, it is lost.
    }
drafts-stay =
    { $noun ->
        [board] Stay with this board
       *[draft] Stay with this draft
    }
drafts-cancel = Cancel
drafts-delete-one = Delete one…
drafts-confirm-help = You cannot get it back.
drafts-delete = Delete it
drafts-keep = Keep it
drafts-open-anyway = Open the other one anyway
