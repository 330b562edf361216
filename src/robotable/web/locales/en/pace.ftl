### Slow games, which are paced in hours or days, and the tab's title.

pace-option = Pace
    .live = Live
    .slow =
        { $unit ->
            [day]
                { $count ->
                    [one] A day a turn
                   *[other] { $count } days a turn
                }
           *[hour]
                { $count ->
                    [one] An hour a turn
                   *[other] { $count } hours a turn
                }
        }
pace-add-time =
    { $unit ->
        [day]
            { $count ->
                [one] Add a day
               *[other] Add { $count } days
            }
       *[hour]
            { $count ->
                [one] Add an hour
               *[other] Add { $count } hours
            }
    }
# On the clock's face, where there is room for four letters.
pace-clock =
    .hours = { $hours } h
    .days = { $days } d
pace-come-back = You can close this page. Play goes on when the others are done, or by { $when }.
pace-catching-up = Here is what happened while you were away.
tab-your-turn = Your turn! { table-window-title }
