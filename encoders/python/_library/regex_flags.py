"""The flags of `re`, which count as integers but do not print as such."""

from typing import Any

from _satsy.protocol import as_index


class RegexFlag:
    __module__ = "re"
    __slots__ = ("value",)

    def __init__(self, value: int) -> None:
        self.value = value

    def __index__(self) -> int:
        return self.value

    def __int__(self) -> int:
        return self.value

    def __bool__(self) -> bool:
        return self.value != 0

    def __eq__(self, other: object) -> bool:
        return other == self.value

    def __hash__(self) -> int:
        return hash(self.value)

    def __or__(self, other: Any) -> "RegexFlag":
        return RegexFlag(self.value | as_index(other))

    def __ror__(self, other: Any) -> "RegexFlag":
        return self.__or__(other)

    def __and__(self, other: Any) -> "RegexFlag":
        return RegexFlag(self.value & as_index(other))

    def __rand__(self, other: Any) -> "RegexFlag":
        return self.__and__(other)

    def __add__(self, other: Any) -> Any:
        return self.value + other

    def __radd__(self, other: Any) -> Any:
        return other + self.value

    __unmodelled__ = (
        "__abs__ __contains__ __divmod__ __float__ __floordiv__ __format__ __ge__ __gt__ "
        "__invert__ __iter__ __le__ __len__ __lshift__ __lt__ __mod__ __mul__ __neg__ __pos__ "
        "__pow__ __rdivmod__ __repr__ __rfloordiv__ __rlshift__ __rmod__ __rmul__ __round__ "
        "__rpow__ __rrshift__ __rshift__ __rsub__ __rtruediv__ __rxor__ __str__ __sub__ "
        "__truediv__ __xor__ __ceil__ __floor__ __trunc__ as_integer_ratio bit_count bit_length "
        "conjugate denominator from_bytes imag name numerator real to_bytes "
        "ASCII DEBUG DOTALL IGNORECASE LOCALE MULTILINE TEMPLATE UNICODE VERBOSE"
    )
