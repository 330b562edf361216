"""Private: the coach, which reviews one seat's game, and the helper, which suggests a program.

See docs/reference/coach.md. Importing `jobs`, `report` or `turns` does not load Numba.
"""
