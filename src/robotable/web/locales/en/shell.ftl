### What every game shares: the home page, the lobby, the menu and the replay.

## Lists and names

# The last item of a list that was cut short: "Ada, Bo and 3 more".
list-more = { $count } more
name-unknown = Someone
