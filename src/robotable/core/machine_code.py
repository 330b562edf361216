"""Kernels as plain machine code, which loads in a tenth of the time that importing Numba takes.

This suits a kernel that takes only pointers and returns nothing. Numba is imported only to compile it.
"""

import ctypes
import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from llvmlite import binding as llvm

from robotable.core.kernel_cache import KernelCache

Compiled = tuple[str, bytes]
"""A function's symbol, and the object file that holds it."""

_DIGEST_BYTES = 32


class MachineCode:
    """One kernel, from the cache or else from `compile_it`. A call releases the GIL."""

    def __init__(self, cache: KernelCache, entry: str, compile_it: Callable[[], Compiled]) -> None:
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        file = cache.folder() / f"{cache.stamp}.{entry}.{_processor()}.code"
        with cache.compile_lock():
            symbol, code = _read(file) or _saved(file, compile_it())
        machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(jit=True)
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        self._engine.finalize_object()
        self._address = self._engine.get_function_address(symbol)

    def bound_to(self, *memories: Any) -> Callable[[], None]:
        """The kernel, with pointers to these ctypes objects as its arguments."""
        # Numba's calling convention begins with a place for the result, and one for an exception.
        owners = ctypes.c_void_p(), ctypes.c_void_p(), *memories
        pointers = [ctypes.c_void_p(ctypes.addressof(each)) for each in owners]
        function = ctypes.CFUNCTYPE(None, *map(type, pointers))(self._address)
        vars(function)["keeps_alive"] = self, owners
        return partial(function, *pointers)


def _processor() -> str:
    """A name for the kind of processor, since machines may share a cache."""
    kind = llvm.get_host_cpu_name()
    with suppress(RuntimeError):
        kind += llvm.get_host_cpu_features().flatten()
    return hashlib.sha256(kind.encode()).hexdigest()[:8]


def _read(file: Path) -> Compiled | None:
    """None if the file is missing or damaged."""
    try:
        content = file.read_bytes()
    except OSError:
        return None
    digest, body = content[:_DIGEST_BYTES], content[_DIGEST_BYTES:]
    if hashlib.sha256(body).digest() != digest:
        return None
    symbol, _, code = body.partition(b"\0")
    return symbol.decode(), code


def _saved(file: Path, compiled: Compiled) -> Compiled:
    symbol, code = compiled
    body = symbol.encode() + b"\0" + code
    with suppress(OSError):
        file.write_bytes(hashlib.sha256(body).digest() + body)
    return compiled
