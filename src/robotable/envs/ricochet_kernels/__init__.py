"""Private: the compiled part of the Ricochet Robots environments. Importing it loads Numba."""
