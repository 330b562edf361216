"""Compiling the kernels."""

import numba
import numpy as np
from numba import types

from robotable.core.kernels import machine_code
from robotable.core.machine_code import Compiled
from robotable.ricochet.solver.kernels.layout import Batch, Work, structure_of
from robotable.ricochet.solver.kernels.search import advance


def compile_advance() -> Compiled:
    work, batch = (numba.from_dtype(np.dtype(structure_of(record))) for record in (Work, Batch))
    return machine_code(advance, work, batch, types.CPointer(types.int64))
