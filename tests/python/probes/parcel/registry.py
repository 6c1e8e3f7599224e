SCALE = 10
NAMES = []


def register(name):
    NAMES.append(name)
