### Lists of games, on the home page, at a table and on a player's page.

games-current = Your tables
games-past = Your past games
games-all = See all
games-more = Show more
games-my-page = { $name }: your robot, games and devices
games-have-link = Use a personal link
games-table = Table { $code }
games-table-with = Table { $code }, with { $names }
games-clubs = Your clubs
games-start-club = Start a club
games-at-club = { $game } at { $club }
games-count-for-club = Games here count for { $club }
games-my-turn = Your turn
games-status =
    { $status ->
        [lobby] not started
        [finished] finished
       *[playing] playing
    }
games-nobody-won = Nobody won
games-you-won = You won
games-your-team-won = Your team won: { $names }
games-won =
    { $count ->
        [one] { $names } won
       *[other] { $names } won
    }
# $game is a game's title, such as "RoboRally".
games-played-by = { $game }: { $names }
games-alone = { $game }, by yourself
# $ordinal is the plural category of $place as an ordinal number.
games-my-place =
    { $ordinal ->
        [one] { $place }st in { $game }, with { $names }
        [two] { $place }nd in { $game }, with { $names }
        [few] { $place }rd in { $game }, with { $names }
       *[other] { $place }th in { $game }, with { $names }
    }
games-bot-played = { $game } with { $names }. A bot played for you.
games-carry-on = Carry on as { $name }

## A table's tally. $span is "tonight" for the last twelve hours, or "all".

tally-title =
    { $span ->
        [tonight] Tonight
       *[all] Played here
    }
tally-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
tally-wins =
    { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
tally-score = { $name } ({ $wins })
# $scores is, for example, "Ada (2) and Bo (1)".
tally-short =
    { $span ->
        [tonight] Wins tonight: { $scores }
       *[all] Wins here: { $scores }
    }
