"""The compiled part of the solver. Importing these modules imports Numba; `docs/solver.md` explains them.

Kernels allocate nothing and check no index: they work in the memory that `search.advance` is handed.
"""
