"""Prints where this interpreter keeps its files, as JSON.

It runs outside the sandbox, with `-I -S`, so that nothing which is installed in an environment
is started.
"""

import json
import os
import site
import sys


def packages() -> "list[str]":
    environment = os.path.dirname(os.path.dirname(sys.executable))
    settings = os.path.join(environment, "pyvenv.cfg")
    shared = [site.getusersitepackages(), *site.getsitepackages([sys.base_prefix])]
    if not os.path.isfile(settings):
        return shared
    sys.prefix = environment
    with open(settings, encoding="utf-8") as lines:
        shares = "include-system-site-packages=true" in lines.read().lower().replace(" ", "")
    return site.getsitepackages([environment]) + (shared if shares else [])


places = {
    "version": sys.version_info[:3],
    "program": os.path.realpath(sys.executable),
    "prefixes": [sys.base_prefix, sys.base_exec_prefix],
    "library": [path for path in sys.path if os.path.exists(path)],
    "packages": [path for path in packages() if os.path.isdir(path)],
}
print(json.dumps(places))
