### Today's puzzle, on a club's page.

club-daily = Today’s puzzle
club-daily-play = Play it
club-daily-hidden =
    { $solved ->
        [0] Nobody in the club has solved it yet.
        [one] 1 member has solved it. Try it yourself to see who, and in how many moves.
       *[other] { $solved } members have solved it. Try it yourself to see who, and in how many moves.
    }
club-daily-moves =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
club-daily-hints =
    { $hints ->
        [0] No hints
        [one] 1 hint
       *[other] { $hints } hints
    }
club-daily-shown = After seeing the answer
