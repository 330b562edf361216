"""The compiled part of the solver. Importing these modules imports Numba; see docs/reference/solver.md.

Kernels allocate nothing and check no index: they work in the memory that `search.advance` is handed.
"""
