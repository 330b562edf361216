"""Private: drawing a scene as text or SVG. It lies below the board and the puzzle, which draw themselves."""
