"""What the `sys` module says alike on every 64-bit build of CPython 3.11."""

from typing import Any, NoReturn

from _satsy.native import refuse
from _satsy.protocol import as_index

__absent__ = "getrefcounts maxint pypy_version_info monitoring"

maxsize = 9223372036854775807
maxunicode = 1114111
byteorder = "little"


class _FloatInfo:
    __slots__ = ()

    dig = 15
    epsilon = 2.220446049250313e-16
    mant_dig = 53
    max = 1.7976931348623157e308
    max_10_exp = 308
    max_exp = 1024
    min = 2.2250738585072014e-308
    min_10_exp = -307
    min_exp = -1021
    radix = 2
    rounds = 1

    __unmodelled__ = (
        "__contains__ __eq__ __getitem__ __iter__ __len__ __reduce__ __repr__ count index"
    )


class _VersionInfo:
    """Anything that depends on more than the major and the minor version is refused."""

    __slots__ = ()

    major = 3
    minor = 11

    __unmodelled__ = (
        "__contains__ __iter__ __len__ __reduce__ __repr__ count index micro releaselevel serial"
    )

    def __getitem__(self, index: Any) -> Any:
        places = range(5)[index]
        if max([places] if isinstance(places, int) else places, default=0) > 1:
            refuse("the micro version of Python")
        return (3, 11, 0, 0, 0)[index]

    def _against(self, other: Any) -> tuple[int, ...]:
        if isinstance(other, tuple) and len(other) > 2 and other[:2] == (3, 11):
            refuse("the micro version of Python")
        return 3, 11, 0

    def __eq__(self, other: object) -> bool:
        return self._against(other) == other

    def __lt__(self, other: tuple[int, ...]) -> bool:
        return self._against(other) < other

    def __le__(self, other: tuple[int, ...]) -> bool:
        return self._against(other) <= other

    def __gt__(self, other: tuple[int, ...]) -> bool:
        return self._against(other) > other

    def __ge__(self, other: tuple[int, ...]) -> bool:
        return self._against(other) >= other


class _HexVersion:
    """Only its order against other minor versions is known."""

    __slots__ = ()
    __unmodelled__ = "__and__ __eq__ __format__ __index__ __reduce__ __repr__ __rshift__ __sub__"

    def __lt__(self, other: int) -> bool:
        if other >> 16 == 0x030B and other & 0xFFFF > 0:
            refuse("the micro version of Python")
        return 0x030B0001 < other

    def __le__(self, other: int) -> bool:
        return self < other

    def __gt__(self, other: int) -> bool:
        return not self < other

    def __ge__(self, other: int) -> bool:
        return not self < other


class _Output:
    """Printing is accepted, and shows nothing."""

    __slots__ = ()

    def write(self, text: str, /) -> int:
        if not isinstance(text, str):
            raise TypeError
        return len(text)

    def flush(self) -> None:
        pass


class _CallerName:
    """The name of the calling module, which code passes on so that a class can be pickled."""

    __slots__ = ()
    __unmodelled__ = (
        "__add__ __contains__ __eq__ __getitem__ __hash__ __iter__ __lt__ __gt__ __radd__"
    )


class _CallerGlobals:
    __slots__ = ()
    __unmodelled__ = "__bool__ __contains__ __eq__ __iter__ __len__ __setitem__"

    def __getitem__(self, key: object) -> _CallerName:
        return _CallerName() if key == "__name__" else refuse("the variables of a caller")

    def get(self, key: object, default: object = None, /) -> _CallerName:
        return self[key]


class _Frame:
    __slots__ = ()

    f_globals = _CallerGlobals()


class _Modules:
    __slots__ = ()
    __unmodelled__ = "__bool__ __delitem__ __eq__ __getitem__ __iter__ __len__ __setitem__"

    def __contains__(self, name: object) -> bool:
        return isinstance(name, _CallerName) or refuse("the modules that are loaded")


modules = _Modules()
float_info = _FloatInfo()
version_info = _VersionInfo()
hexversion = _HexVersion()
stdout = _Output()
stderr = _Output()


def _getframe(depth: int = 0, /) -> _Frame:
    return _Frame() if depth in (0, 1) else refuse("the callers of a function")


def getdefaultencoding() -> str:
    return "utf-8"


def setrecursionlimit(limit: int, /) -> None:
    if not 1000 <= as_index(limit) < 2**31:
        refuse("an unusual recursion limit")


def intern(string: str, /) -> str:
    if not isinstance(string, str):
        raise TypeError
    return string


def exit(status: object = None, /) -> NoReturn:
    refuse("leaving the interpreter")
