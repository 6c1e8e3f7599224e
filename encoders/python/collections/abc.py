"""The `collections.abc` module."""

from _library.abstract_mappings import ItemsView as ItemsView
from _library.abstract_mappings import KeysView as KeysView
from _library.abstract_mappings import Mapping as Mapping
from _library.abstract_mappings import MappingView as MappingView
from _library.abstract_mappings import MutableMapping as MutableMapping
from _library.abstract_mappings import ValuesView as ValuesView
from _library.abstract_sequences import MutableSequence as MutableSequence
from _library.abstract_sequences import Sequence as Sequence
from _library.abstract_sets import MutableSet as MutableSet
from _library.abstract_sets import Set as Set
from _library.interfaces import Callable as Callable
from _library.interfaces import Collection as Collection
from _library.interfaces import Container as Container
from _library.interfaces import Generator as Generator
from _library.interfaces import Hashable as Hashable
from _library.interfaces import Iterable as Iterable
from _library.interfaces import Iterator as Iterator
from _library.interfaces import Reversible as Reversible
from _library.interfaces import Sized as Sized

__unmodelled__ = "AsyncGenerator AsyncIterable AsyncIterator Awaitable ByteString Coroutine"
__absent__ = "Buffer"
