"""The `numbers` module, for `isinstance` alone."""

from abc import ABC
from fractions import Fraction

from _satsy.native import refuse


class Number(ABC):
    __slots__ = ()

    @staticmethod
    def _admits(value: object) -> bool:
        return Complex._admits(value)

    def __new__(cls, *args: object, **kwargs: object) -> "Number":
        refuse("a subclass of an abstract number")


class Complex(Number):
    __slots__ = ()

    @staticmethod
    def _admits(value: object) -> bool:
        return Real._admits(value) or isinstance(value, complex)


class Real(Complex):
    __slots__ = ()

    @staticmethod
    def _admits(value: object) -> bool:
        return isinstance(value, float) or Rational._admits(value)


class Rational(Real):
    __slots__ = ()

    @staticmethod
    def _admits(value: object) -> bool:
        return isinstance(value, int) or isinstance(value, Fraction)


class Integral(Rational):
    __slots__ = ()

    @staticmethod
    def _admits(value: object) -> bool:
        return isinstance(value, int)
