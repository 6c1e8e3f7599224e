"""The `collections` module."""

from _library.chain_map import ChainMap as ChainMap
from _library.counter import Counter as Counter
from _library.default_dict import defaultdict as defaultdict
from _library.deque import deque as deque
from _library.ordered_dict import OrderedDict as OrderedDict
from _satsy.records import namedtuple as namedtuple

__unmodelled__ = "UserDict UserList UserString"
__absent__ = (
    "Callable Container Hashable ItemsView Iterable Iterator KeysView Mapping MutableMapping "
    "MutableSequence MutableSet Sequence Set Sized ValuesView"
)
