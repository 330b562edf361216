"""The compiled part of the solver; see docs/reference/solver.md. All but `layout` import Numba.

Kernels allocate nothing and check no index: they work in the memory that `search.advance` is handed.

Virtual machines often make a load wait until the addresses of all earlier stores are known. So the hot
loops read first and write afterwards, and avoid writing to an address that they have only just looked up.
"""
