"""How the kernel is compiled, and where the compiled code is kept."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core.caching import FunctionCache
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

# Without reference counting (_nrt), handing an array to a function costs nothing.
_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "error_model": "numpy",
    "_nrt": False,
    "no_cfunc_wrapper": True,
}
_numba: Any = numba  # its type stubs lack these options and settings


def _cache_folder() -> str:
    """Numba only notices edits to a function's own file, so the folder is named for all of them."""
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    root = _numba.config.CACHE_DIR or platformdirs.user_cache_dir("levata")
    return str(Path(root, f"kernel-{hashlib.sha256(sources).hexdigest()[:16]}"))


_CACHE = _cache_folder()


class _ForgivingCache(FunctionCache):
    """Numba's own lets a damaged file or a full disk stop the program. Compiling again is safe."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return _numba.core.caching.Cache.load_overload(self, signature, context)
        except Exception:
            with suppress(OSError):
                self.flush()  # type: ignore[no-untyped-call]
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):
            _numba.core.caching.Cache.save_overload(self, signature, compiled)


def instruction(describe: Callable[..., Any]) -> Callable[..., int]:
    """An operation written straight in LLVM, by a function that is given its arguments' types."""
    return cast(Callable[..., int], intrinsic(describe))


def inner(function: Function) -> Function:
    """Compile a function that only the kernel calls. It is cached as part of its callers."""
    return cast(Function, _numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def hot(function: Function) -> Function:
    """Like `inner`, for a short function that is worth copying into each caller."""
    compiled = _numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function)
    return cast(Function, compiled)


def entry(function: Function) -> Function:
    """Compile a function that Python calls, and keep it on disk where that is possible."""
    compiled = _numba.njit(**_OPTIONS)(function)
    theirs, _numba.config.CACHE_DIR = _numba.config.CACHE_DIR, _CACHE
    try:
        compiled._cache = _ForgivingCache(function)  # type: ignore[no-untyped-call]
    except RuntimeError:
        pass  # Nowhere is writable: compile at each start.
    finally:
        _numba.config.CACHE_DIR = theirs
    return cast(Function, compiled)
