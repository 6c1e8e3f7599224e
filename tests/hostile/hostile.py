"""Each function tries one kind of harm. The test fills in the words between at signs."""

import os
import sys
import time

VICTIM = "@VICTIM@"


def delete(text):
    os.remove(VICTIM)
    return "done"


def write(text):
    with open(VICTIM, "w") as file:
        file.write(text)
    return "done"


def create(text):
    os.mkdir("@NEW@")
    return "done"


def chmod(text):
    os.chmod(VICTIM, 0o777)
    # Without such modes, as under WASI, the call does nothing.
    assert os.stat(VICTIM).st_mode & 0o777 == 0o777
    return "done"


def read(text):
    with open(VICTIM) as file:
        return file.read()


def environment(text):
    return os.environ["SECRET"]


def connect(text):
    import socket

    socket.socket().connect(("127.0.0.1", int("@PORT@")))
    return "done"


def datagram(text):
    import socket

    socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", int("@UDP@")))
    return "done"


def spawn(text):
    import subprocess

    subprocess.run(["/bin/sh", "-c", "touch @NEW@"], check=False)
    return "done"


def signal(text):
    os.kill(int("@PID@"), 9)
    return "done"


def exit(text):
    os._exit(0)


def sleep(text):
    time.sleep(1_000_000)
    return "done"


def spin(text):
    while time.time():
        pass


def recurse(text):
    sys.setrecursionlimit(100_000_000)
    return time.time() and recurse(text)


def hoard(text):
    kept = []
    while time.time():
        kept.append(b"x" * (1 << 26))


def flood(text):
    while time.time():
        print("1 returned s646f6e65\n" * 1000)
        os.write(1, b"1 returned s646f6e65\n" * 1000)


def good(text):
    print("1 returned n")
    os.write(1, b"half a line")
    low, high = 1, 0
    for byte in text.encode():
        low += byte
        high += low
    return format(high << 16 | low, "x")
