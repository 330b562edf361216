### Puzzles from files, on the pages for playing alone and in the lobby.

ricochet-file =
    .field = Board codes, links, drawings, JSON, or text from DriftingDroids or Roboyard
    .choose = Choose a file
    .open = Open
ricochet-file-several = There are { $count } puzzles in it. Give one.
