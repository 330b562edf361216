"""Private: what the table and each player may know of a race, and the answers that they may give."""
