### A player's own page.

player-rename = Rename
player-name-taken = Another player on this device has that name.
player-robot = Your robot
# A robot's own name, shown under its picture in about 7 letters. Choose names that are as playful in your language.
player-robot-nickname =
    { $robot ->
        [0] Bash
        [1] Blip
        [2] Digby
        [3] Boing
        [4] Zuzu
        [5] Miso
        [6] Bonbon
        [7] Pinch
        [8] Whirl
        [9] Brew
        [10] Telly
       *[11] Comet
    }
# For screen readers. $name is the robot's own name. Each is a robot in the shape of that thing.
player-robot-described =
    { $robot ->
        [0] { $name }, the red ox
        [1] { $name }, the blue ball
        [2] { $name }, the yellow builder
        [3] { $name }, the green frog
        [4] { $name }, the purple flying saucer
        [5] { $name }, the orange cat
        [6] { $name }, the pink rabbit
        [7] { $name }, the turquoise crab
        [8] { $name }, the lime helicopter
        [9] { $name }, the brown kettle
        [10] { $name }, the indigo television
       *[11] { $name }, the white rocket
    }
player-no-games = When you finish a game, it is kept here with its replay.

## Several players on one device

player-on-device = Players on this device
player-add-another = Add a player
player-nobody = Who is playing?
player-nobody-help = Type a name to keep your games, lessons and drafts. You need no password.
player-new-name = Name of a new player
player-add = Add
player-paste-link = Or paste a personal link
player-open-link = Open
player-not-a-link = That is not a personal link. Make one on the player’s own page.

## Personal links

player-link-title = This is a personal link
player-link-help = It brings a player to this device, with their games, lessons and drafts. Use it only if it is yours.
player-link-accept = Play here too
player-link-decline = Not now
player-devices = Your other devices
player-devices-help = A personal link brings you to another phone or computer. Keep one somewhere safe, in case you lose this device.
player-make-link = Make a personal link
player-your-link = Your personal link
player-your-link-help = Scan or open this on the other device. Anyone who has it can play as { $name }, until you revoke it.
player-key =
    { $kind ->
        [this] This device
        [link] Personal link
       *[device] Another device
    }
# $when is a date, or a time of today.
player-key-since = Since { $when }
player-key-revoke = Revoke
player-key-remove = Remove
player-leave-title = Take { $name } off this device?
player-leave-help = A personal link brings { $name } back, with everything.
player-leave-last = { $name } has no personal link and no other device, so nobody could bring them back. Make a link first.
player-leave-confirm = Remove from this device
player-unsent = Some of your work has not reached the server yet. Try again in a moment.

## Downloading and deleting

player-data = Your data
player-data-help = The server keeps your name, robot, results, lessons, streak, boards and drafts.
player-download = Download it all
player-delete = Delete me
player-delete-title = Delete { $name }?
player-delete-help = You leave every table, your lessons and drafts are deleted, and your name is taken out of past games. You cannot get any of it back.
player-delete-cancel = Cancel
player-delete-confirm = Delete { $name } for good
