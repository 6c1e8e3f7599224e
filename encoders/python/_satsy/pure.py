"""Functions of known values that are written in Rust, in src/languages/python/pure.

Arguments must be of exactly the declared classes: no bool for an int, and no subclass. A call with
an unknown argument cannot be decided. Bytes are given as text whose code points are below 256.
"""


def compare_texts(left: str, right: str) -> int:
    """Gives -1, 0 or 1."""
    raise NotImplementedError


def characters(text: str) -> list[str]:
    raise NotImplementedError


def codes(text: str) -> list[int]:
    raise NotImplementedError


def find_last(text: str, part: str) -> int:
    raise NotImplementedError


def split_text(text: str, separator: str, most: int) -> list[str]:
    """Splits at most so many times, or everywhere if that is negative."""
    raise NotImplementedError


def split_words(text: str, most: int, as_bytes: bool) -> list[str]:
    raise NotImplementedError


def count_text(text: str, part: str) -> int:
    raise NotImplementedError


def replace_text(text: str, old: str, new: str, most: int) -> str:
    raise NotImplementedError


def strip_text(text: str, unwanted: str, left: bool, right: bool) -> str:
    raise NotImplementedError


def repeat_text(text: str, count: int) -> str:
    """The count is not negative."""
    raise NotImplementedError


def stride_text(text: str, step: int) -> str:
    """Gives text[::step]."""
    raise NotImplementedError


def quote_text(text: str, as_bytes: bool) -> str:
    """Gives the literal, without the b of bytes."""
    raise NotImplementedError


def is_of_class(text: str, name: str) -> bool:
    """Answers the method of str that is called "is" and then the name."""
    raise NotImplementedError


def change_case(text: str, method: str) -> str:
    """Answers upper, lower, casefold, swapcase, capitalize or title."""
    raise NotImplementedError


def encode(text: str, codec: str, errors: str) -> str | None:
    """None where it fails. The codecs are ascii, latin1, utf8, and utf16 or utf32 with le or be."""
    raise NotImplementedError


def decode(data: str, codec: str, errors: str) -> str | None:
    raise NotImplementedError


def parse_int(text: str, base: int) -> int | None:
    raise NotImplementedError


def int_digits(number: int, base: int) -> str | None:
    """Without the sign. None for more decimal digits than CPython writes."""
    raise NotImplementedError


def bit_length(number: int) -> int:
    raise NotImplementedError


def bit_count(number: int) -> int:
    raise NotImplementedError


def int_power(base: int, exponent: int) -> int:
    """The exponent is not negative."""
    raise NotImplementedError


def modular_power(base: int, exponent: int, modulus: int) -> int | None:
    """None for a zero modulus, or where an inverse is needed and there is none."""
    raise NotImplementedError


def divide_ints(dividend: int, divisor: int) -> float | None:
    """The nearest float. None on overflow, or for a zero divisor."""
    raise NotImplementedError


def parse_float(text: str) -> float | None:
    raise NotImplementedError


def float_digits(value: float, style: str, precision: int, keep_point: bool) -> str:
    """Without the sign. A style is e, f or g; r for repr; or empty, as in a format spec."""
    raise NotImplementedError


def truncate_float(value: float) -> int | None:
    """None for an infinity or NaN."""
    raise NotImplementedError


def float_parts(value: float) -> list[int]:
    """A finite float as a whole number, and the power of two that it is multiplied by."""
    raise NotImplementedError


def divide_floats_whole(dividend: float, divisor: float) -> list[float]:
    """The two results of divmod. The divisor is not zero."""
    raise NotImplementedError


def copy_sign(size: float, sign: float) -> float:
    raise NotImplementedError


def float_power(base: float, exponent: float) -> float:
    """The pow of C, which raises nothing."""
    raise NotImplementedError


def float_hypot(left: float, right: float) -> float:
    """The hypot of C, which is not that of the module math."""
    raise NotImplementedError


def hash_int(number: int) -> int:
    raise NotImplementedError


def hash_float(value: float) -> int:
    """The value is not NaN."""
    raise NotImplementedError


def hash_text(text: str) -> int:
    """Not CPython's, which changes from run to run."""
    raise NotImplementedError


def mix_hash(state: int, item: int) -> int:
    """Takes the hash of one more item into that of a tuple. All are signed, of 64 bits."""
    raise NotImplementedError
