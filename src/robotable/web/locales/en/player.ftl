### A player's own page.

player-rename = Rename
player-name-taken = Another player on this device has that name.
player-robot = Your robot
player-robot-name =
    { $robot ->
        [0] Red robot
        [1] Blue robot
        [2] Yellow robot
        [3] Green robot
        [4] Purple robot
        [5] Orange robot
        [6] Pink robot
        [7] Turquoise robot
        [8] Lime robot
        [9] Brown robot
        [10] Indigo robot
       *[11] White robot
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
