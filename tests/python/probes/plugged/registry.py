HANDLERS = {}
LIMITS = [1, 2]


def register(function):
    HANDLERS[function.__name__] = function
    return function


def names():
    return list(HANDLERS)


def limits():
    return LIMITS
