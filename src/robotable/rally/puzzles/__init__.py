"""Private: generated one-hand puzzles, each with its proof. See docs/reference/rally-puzzles.md."""
