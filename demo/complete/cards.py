def is_valid(number: str) -> bool:
    """Whether a card's number has the right check digit."""
    raise NotImplementedError
