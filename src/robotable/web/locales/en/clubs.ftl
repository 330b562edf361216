### A club's page.

## Founding and joining

club-pitch = A club is a family or group that plays again and again. It keeps your standings, and only its members can see them.
club-name = Name of the club
club-found = Start the club
club-join-title = Join { $club }
club-join-help = Its members will see your name, your games at its tables, and how you do in the daily puzzle.
club-join = Join the club
club-enter = Go to the club
club-join-lost = Were you a member on a device that you have lost? Ask the organiser for a new link, and keep your place.
club-outside = Only members can see a club
club-outside-help = Ask a member for the club’s invitation link.
club-other-player = Play as someone else
club-retry = Try again

## Tables and games

club-open-table = Open a table
club-open-table-help = The members see it here and on their home page. Only those who come are seated.
club-games = Latest games
club-download = Download CSV

## Standings

club-standings = Standings
club-which-season = Season
club-all-time = All time
# $from is the date on which it began.
club-season = Season { $season }, from { $from }
club-column =
    .member = Member
    .games = Games
    .wins = Wins
    .rating = Rating
club-no-standings = No games yet. A game counts when two or more people play against each other at one of the club’s tables.
club-rating-help = A rating starts at 1000, and rises most when you beat strong players. Bots and games by yourself do not count.
club-progress = Progress
club-progress-whose = Whose progress to show
club-no-progress = Choose members who have played this game at the club.
club-plot =
    { $figure ->
        [level] The ladder level after each ladder game
       *[rating] The rating after each game
    }
    .up =
        { $figure ->
            [level] Ladder level
           *[rating] Rating, over all time
        }
    .across =
        { $figure ->
            [level] Ladder game
           *[rating] Game
        }

## Members

club-members =
    { $count ->
        [one] 1 member
       *[other] { $count } members
    }
club-joined = Joined { $when }
club-organiser = organiser
club-invite = Invite
club-invite-title = Invite people to the club
club-invite-help = Anyone who opens this link can join, and then sees the standings.
club-member-menu = Options for { $name }
club-link = Give a new link
club-link-help = If { $name } has lost their device, a new link brings them back. Their other devices are told.
club-link-title = A new link for { $name }
club-link-given = Give this only to { $name }. It works once, within 7 days, and at first reaches only this club.
club-hand-over = Make organiser
club-remove = Remove from the club
club-remove-help = Removing someone also replaces the invitation link, so that they cannot come back by it.

## Settings

club-settings = Club settings
club-rename = Rename
club-new-season = Start season { $season }
club-new-season-help = A season’s standings start from nothing. Earlier seasons and the all-time standings are kept.
club-new-invite = Replace the invitation link
club-new-invite-help = The old link stops working. The members stay.
club-leave = Leave the club
club-leave-help = If you join again, you get your standings back.
    .organiser = { $name } then becomes the organiser. To choose someone else, make them organiser first.
    .last = You are the last member, so the club and its standings are deleted.
