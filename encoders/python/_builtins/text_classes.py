"""The methods of `str` that change the case of its characters, or test their class."""

from _satsy import pure


def upper(self: str, /) -> str:
    """The text in upper case."""
    return pure.change_case(self, "upper")


def lower(self: str, /) -> str:
    """The text in lower case."""
    return pure.change_case(self, "lower")


def casefold(self: str, /) -> str:
    """The text in a form that compares without regard to case."""
    return pure.change_case(self, "casefold")


def swapcase(self: str, /) -> str:
    """The text with upper and lower case exchanged."""
    return pure.change_case(self, "swapcase")


def capitalize(self: str, /) -> str:
    """The text with a capital first, and the rest in lower case."""
    return pure.change_case(self, "capitalize")


def title(self: str, /) -> str:
    """The text with a capital at the start of each word, and the rest in lower case."""
    return pure.change_case(self, "title")


def isalnum(self: str, /) -> bool:
    """Whether the text has characters, and all are letters or numerals."""
    return pure.is_of_class(self, "alnum")


def isalpha(self: str, /) -> bool:
    """Whether the text has characters, and all are letters."""
    return pure.is_of_class(self, "alpha")


def isascii(self: str, /) -> bool:
    """Whether all the characters are in ASCII."""
    return pure.is_of_class(self, "ascii")


def isdecimal(self: str, /) -> bool:
    """Whether the text has characters, and all are decimal digits."""
    return pure.is_of_class(self, "decimal")


def isdigit(self: str, /) -> bool:
    """Whether the text has characters, and all are digits."""
    return pure.is_of_class(self, "digit")


def isidentifier(self: str, /) -> bool:
    """Whether the text has the form of a name in Python."""
    return pure.is_of_class(self, "identifier")


def islower(self: str, /) -> bool:
    """Whether the text has letters with a case, and all are in lower case."""
    return pure.is_of_class(self, "lower")


def isnumeric(self: str, /) -> bool:
    """Whether the text has characters, and all stand for numbers."""
    return pure.is_of_class(self, "numeric")


def isprintable(self: str, /) -> bool:
    """Whether all the characters can be printed."""
    return pure.is_of_class(self, "printable")


def isspace(self: str, /) -> bool:
    """Whether the text has characters, and all are white space."""
    return pure.is_of_class(self, "space")


def istitle(self: str, /) -> bool:
    """Whether the text has words, and each has a capital first and nowhere else."""
    return pure.is_of_class(self, "title")


def isupper(self: str, /) -> bool:
    """Whether the text has letters with a case, and all are in upper case."""
    return pure.is_of_class(self, "upper")
