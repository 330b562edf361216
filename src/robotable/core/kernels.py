"""How kernels are compiled, and kept in the user's cache folder without touching Numba's settings."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast, get_args, get_type_hints

import numba
import numpy as np
from numba import types
from numba.core import caching, codegen, compiler
from numba.core.registry import CPUDispatcher

from robotable.core.kernel_cache import KernelCache

Function = TypeVar("Function", bound=Callable[..., Any])

# Reference counts (`_nrt`) and checks for division by zero would cost more than the work they guard.
_OPTIONS = {"nopython": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that only other kernels call."""
    options = {**_OPTIONS, "no_cpython_wrapper": True, "forceinline": False}  # Or it is inherited.
    return cast(Function, _Kernel(function, targetoptions=options, pipeline_class=_InnerCompiler))


def inlined(function: Function) -> Function:
    """Compile a kernel into each of its callers."""
    options = {**_OPTIONS, "no_cpython_wrapper": True, "forceinline": True}
    return cast(Function, _Kernel(function, targetoptions=options, pipeline_class=_InnerCompiler))


def entry_point(cache: KernelCache, function: Function, *examples: object) -> Function:
    """Compile or load a kernel that Python calls. Its arguments must have the types of `examples`."""
    assert function.__name__ in cache.entries
    vars(function)["kernel_cache"] = cache  # Numba gives a locator nothing but the function.
    dispatcher: Any = _Kernel(function, targetoptions={**_OPTIONS, "nogil": True})
    dispatcher._cache = _Cache(function)
    with cache.compile_lock():
        return cast(Function, dispatcher.compile(tuple(map(numba.typeof, examples))))


def machine_code(function: Callable[..., None], *kinds: Any) -> tuple[str, bytes]:
    """Compile a kernel for `core.machine_code`, given the Numba types of its arguments."""
    dispatcher: Any = _Kernel(function, targetoptions={**_OPTIONS, "no_cpython_wrapper": True})
    dispatcher.compile(kinds)
    result = dispatcher.overloads[kinds]
    _, _, (code, _) = result.library.serialize_using_object_code()
    return result.fndesc.llvm_func_name, code


def dtype_of(record: type) -> np.dtype[Any]:
    """The NumPy record with the fields that a class declares, each as `Annotated[hint, kind, *shape]`."""
    fields = []
    for name, hint in get_type_hints(record, include_extras=True).items():
        _, kind, *shape = get_args(hint)
        fields.append((name, kind if issubclass(kind, np.generic) else dtype_of(kind), tuple(shape)))
    return np.dtype(fields, align=True)


def widened(kind: Any) -> Any:
    """The type in which a kernel receives an argument."""
    return types.int64 if isinstance(kind, types.Integer) else types.unliteral(kind)


class _Kernel(CPUDispatcher):
    """Takes every integer as 64 bits. Numba would compile it again for each width and each constant."""

    def get_call_template(self, args: Any, kws: Any) -> Any:
        return super().get_call_template(tuple(map(widened, args)), kws)


class _InnerLibrary(codegen.JITCodeLibrary):
    """Leaves optimising and machine code to the entry point that links it in.

    Numba would do both for every kernel, each time with all that it calls, which takes most of the time.
    """

    def _optimize_final_module(self) -> None:
        self._shared_module = self._final_module.clone()
        for module, linkage in (
            (self._shared_module, "linkonce_odr"),
            (self._final_module, "available_externally"),
        ):
            for function in module.functions:
                if not function.is_declaration:
                    function.linkage = linkage


class _InnerCompiler(compiler.Compiler):
    def compile_extra(self, func: Any) -> Any:
        self.state.library = _InnerLibrary(self.state.targetctx.codegen(), func.__qualname__)
        return super().compile_extra(func)


class _Locator(caching._CacheLocator):
    def __init__(self, cache: KernelCache) -> None:
        self.cache = cache

    @classmethod
    def from_function(cls, py_func: Any, py_file: str) -> "_Locator":
        return cls(py_func.kernel_cache)

    def get_cache_path(self) -> str:
        return str(self.cache.folder())

    def get_source_stamp(self) -> str:
        return self.cache.stamp

    def get_disambiguator(self) -> str:
        return ""


class _Files(caching.CompileResultCacheImpl):
    _locator_classes = (_Locator,)

    def get_filename_base(self, fullname: str, abiflags: str) -> str:
        return f"{self.locator.cache.stamp}.{fullname.rpartition('.')[2]}"


class _Cache(caching.FunctionCache):
    """A cache that cannot be read or written costs a compilation, and nothing else."""

    _impl_class = _Files

    def load_overload(self, sig: object, target_context: object) -> object:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # Unpickling a damaged file can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: object, data: object) -> None:
        with suppress(OSError):
            super().save_overload(sig, data)
