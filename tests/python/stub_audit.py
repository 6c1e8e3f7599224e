"""Checks the stubs that the worker writes for the standard library, and prints each fault."""

import ast
import subprocess
import sys

OFFERED = """urllib.parse.unquote urllib.parse.urlparse.hostname base64.b64encode zlib.crc32
    hashlib.md5.hexdigest datetime.date.fromisoformat datetime.date.weekday html.unescape json.dumps
    shlex.split os.path.splitext pathlib.PurePath.suffix calendar.isleap unicodedata.name math.gamma
    difflib.get_close_matches ipaddress.ip_address.is_private colorsys.rgb_to_hsv struct.pack
    http.HTTPStatus.phrase"""
IMPURE = """datetime.datetime.now datetime.date.today datetime.datetime.timestamp base64.encode
    tomllib.load statistics.NormalDist.samples os.path.exists os.path.relpath uuid.uuid4"""


def names_in(prefix, body):
    for statement in body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield f"{prefix}.{statement.name}"
            yield from names_in(f"{prefix}.{statement.name}", statement.body)


def faults(stubs):
    modules = {file.removesuffix(".py").replace("/", "."): text for file, text in stubs.items()}
    names = {name for key, text in modules.items() for name in names_in(key, ast.parse(text).body)}
    yield from (f"{name} is left out" for name in OFFERED.split() if name not in names)
    yield from (f"{name} is offered" for name in IMPURE.split() if name in names)


def described():
    """Asks the worker, by the protocol of harnesses/README.md."""
    worker = [sys.executable, "-S", "-B", "harnesses/python/worker.py"]
    replies = subprocess.check_output(worker, input="1 open l3 n n l0\n2 describe n\n", text=True)
    _, word, *values = replies.splitlines()[-1].split()
    texts = [bytes.fromhex(value[1:]).decode() for value in values if value.startswith("s")]
    if word != "ready":
        sys.exit(f"{word}: {texts}")
    return dict(zip(texts[::2], texts[1::2], strict=True))


if __name__ == "__main__":
    sys.exit("\n".join(faults(described())) or None)
