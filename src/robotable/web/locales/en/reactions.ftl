### Quick reactions: six small pictures that a player can show to the table.

# The name of a button that shows only a smiling face.
reactions-send = Send a reaction
reactions-title = Reactions

## The pictures' names, for screen readers and tooltips. Each is a short, friendly exclamation.

# A thumb up.
reaction-bravo = Well played!
reaction-laugh = Ha ha!
reaction-wow = Wow!
# The sender's own mishap.
reaction-oops = Oops!
# A puzzled face.
reaction-thinking = Hmm…
# A heart.
reaction-love = Love it!

## Switches in the table's menu

reactions-at-table = Reactions at this table
    .help = Switch this off, and nobody can send one. The TV then shows none.
reactions-here = Reactions on this device
    .help = The little pictures that players send.
