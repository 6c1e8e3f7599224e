"""What it costs to send a parcel."""


def postage(grams: int, express: bool) -> int:
    """Give the price in cents."""
    if grams <= 0:
        raise ValueError("a parcel must weigh something")
    price = 300 if grams <= 500 else 700
    if express:
        price *= 2
    return price
