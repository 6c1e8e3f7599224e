"""The `array` module, for integers and doubles, with the sizes that they have on 64-bit Linux."""

from collections.abc import Iterable
from typing import Any

from _library.reals import as_real
from _library.sizes import LARGEST_SIZE, as_size
from _satsy import native
from _satsy.native import refuse
from _satsy.protocol import as_index

_SIZES = {"b": 1, "B": 1, "h": 2, "H": 2, "i": 4, "I": 4, "l": 8, "L": 8, "q": 8, "Q": 8, "d": 8}


class array:
    __slots__ = ("_items", "itemsize", "typecode")
    __unmodelled__ = (
        "__add__ __copy__ __deepcopy__ __ge__ __gt__ __iadd__ __imul__ __le__ __lt__ __reduce_ex__ "
        "__sizeof__ buffer_info byteswap frombytes fromfile fromlist fromunicode tobytes tofile "
        "tounicode"
    )
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, typecode: str, initializer: Iterable[Any] = (), /) -> None:
        if not isinstance(typecode, str) or typecode not in _SIZES:
            refuse("an array of this type code")
        if isinstance(initializer, (str, bytes, bytearray)):
            refuse("an array made from text or bytes")
        self.typecode = typecode
        self.itemsize = _SIZES[typecode]
        self._items = [self._checked(item) for item in initializer]

    def _checked(self, item: Any) -> Any:
        if self.typecode == "d":
            number = as_real(item)
            return number if number == number else refuse("a NaN in an array")
        span = 256**self.itemsize
        least = 0 if self.typecode.isupper() else -span // 2
        if not least <= as_index(item) < least + span:
            raise OverflowError
        return as_index(item)

    def _place(self, index: Any) -> int:
        if isinstance(index, slice):
            refuse("changing a slice of an array")
        if not native.has_special(index, "__index__"):
            raise TypeError("array indices must be integers")
        if not -len(self._items) <= as_index(index) < len(self._items):
            raise IndexError
        return as_index(index)

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Any:
        return iter(self._items)

    def __contains__(self, item: Any, /) -> bool:
        return item in self._items

    def __getitem__(self, index: Any, /) -> Any:
        if isinstance(index, slice):
            return array(self.typecode, self._items[index])
        return self._items[self._place(index)]

    def __setitem__(self, index: int, item: Any, /) -> None:
        place = self._place(index)
        self._items[place] = self._checked(item)

    def __delitem__(self, index: int, /) -> None:
        del self._items[self._place(index)]

    def __mul__(self, times: int, /) -> "array":
        return array(self.typecode, self._items * times)

    def __rmul__(self, times: int, /) -> "array":
        return self * times

    def __eq__(self, other: object, /) -> Any:
        return self._items == other._items if isinstance(other, array) else NotImplemented

    def __repr__(self) -> str:
        items = f", {self._items}" if self._items else ""
        return f"{type(self).__name__}({self.typecode!r}{items})"

    def append(self, v: Any, /) -> None:
        self._items.append(self._checked(v))

    def extend(self, bb: Iterable[Any], /) -> None:
        if isinstance(bb, array) and bb.typecode != self.typecode:
            raise TypeError("can only extend with array of same kind")
        for item in bb.tolist() if isinstance(bb, array) else bb:
            self._items.append(self._checked(item))

    def insert(self, i: int, v: Any, /) -> None:
        self._items.insert(as_size(i), self._checked(v))

    def pop(self, i: int = -1, /) -> Any:
        return self._items.pop(self._place(as_size(i)))

    def remove(self, v: Any, /) -> None:
        del self._items[array.index(self, v)]

    def index(self, v: Any, start: int = 0, stop: int = LARGEST_SIZE, /) -> int:
        try:
            return self._items.index(v, start, stop)
        except ValueError:
            raise ValueError

    def count(self, v: Any, /) -> int:
        return self._items.count(v)

    def reverse(self) -> None:
        self._items.reverse()

    def tolist(self) -> list[Any]:
        return self._items[:]
