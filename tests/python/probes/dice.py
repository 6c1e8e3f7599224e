"""What the probes share: seeded random values, and ways to put an outcome into words."""

MODULUS = 2147483647
EDGES = (0, 1, -1, 2, 127, 255, 256, 65535, 2**31, -(2**31), 2**53 + 1, 2**63 - 1, -(2**63), 2**64)
LETTERS = "aabbcABZ019  ,.-_@\t\n\xe9\xdf\u0130\u03a3\u4e2d\U0001f600"


class Dice:
    """Draws by arithmetic alone, so CPython and the evaluator draw the same."""

    def __init__(self, seed):
        # Squared, so that neighbouring seeds do not draw multiples of each other.
        mixed = (seed * 1103515245 + 12345) % MODULUS
        self.state = (mixed * mixed + seed) % (MODULUS - 1) + 1

    def between(self, low, high):
        """From low to high, both included. They are at most a few million apart."""
        self.state = self.state * 48271 % MODULUS
        return low + self.state // 7 % (high - low + 1)

    def flip(self):
        return self.between(0, 1) == 1

    def pick(self, *choices):
        return choices[self.between(0, len(choices) - 1)]

    def integer(self):
        """Small, at an edge, or of up to 120 bits."""
        kind = self.between(0, 3)
        if kind < 2:
            return self.between(-20, 20)
        if kind == 2:
            return self.pick(*EDGES)
        number = self.between(-999999, 999999)
        for _ in range(self.between(0, 5)):
            number = number * 1000000 + self.between(0, 999999)
        return number

    def real(self):
        """Mostly plain decimals, now and then zero, infinite, NaN, huge or tiny."""
        kind = self.between(0, 11)
        if kind == 0:
            return self.pick(0.0, -0.0, 1e999, -1e999, 1e999 - 1e999)
        if kind == 1:
            return self.between(-999, 999) * self.pick(1e-320, 1e-300, 1e-17, 1e15, 1e22, 1e305)
        if kind < 4:
            return self.between(-20, 20) * 1.0
        return self.between(-100000, 100000) / self.pick(8.0, 1000.0, 100000.0)

    def text(self, longest, alphabet=LETTERS):
        text = ""
        for _ in range(self.between(0, longest)):
            text += alphabet[self.between(0, len(alphabet) - 1)]
        return text

    def ints(self, longest):
        return [self.between(-9, 20) for _ in range(self.between(0, longest))]

    def words(self, longest):
        return [self.text(3, "abAc") for _ in range(self.between(0, longest))]


def show(*values):
    text = ""
    for value in values:
        text += repr(value) + "; "
    return text


def attempt(action):
    """What the action gives, or the class of what it raises."""
    try:
        return repr(action())
    except Exception as error:
        return type(error).__name__


def explain(action):
    """What the action gives, or what it raises with the message."""
    try:
        return repr(action())
    except Exception as error:
        return type(error).__name__ + ": " + str(error)
