"""The tables of `unicodedata`, written in Rust."""


def general_category(code: int) -> str:
    raise NotImplementedError


def combining_class(code: int) -> int:
    raise NotImplementedError


def normal_form(text: str, form: str) -> str | None:
    """None if there is no such form."""
    raise NotImplementedError
