"""The `queue` module, in a program that has one thread."""

from collections import deque
from heapq import heappop, heappush
from typing import Any

from _satsy.native import refuse


class Empty(Exception):
    __module__ = "_queue"


class Full(Exception):
    pass


def _insist(is_ready: bool, block: bool, timeout: float | None, failure: type[Exception]) -> None:
    if block and (timeout is not None or not is_ready):
        refuse("waiting for a queue")
    if not is_ready:
        raise failure()


class Queue:
    __slots__ = ("maxsize", "queue")
    __unmodelled__ = (
        "__reduce__ all_tasks_done join mutex not_empty not_full task_done unfinished_tasks"
    )

    def __init__(self, maxsize: int = 0) -> None:
        if type(self) not in (Queue, LifoQueue, PriorityQueue):
            refuse("a subclass of a queue")
        self.maxsize = maxsize
        self.queue: Any = deque() if type(self) is Queue else []

    def _add(self, item: Any) -> None:
        self.queue.append(item)

    def _take(self) -> Any:
        return self.queue.popleft()

    def qsize(self) -> int:
        return len(self.queue)

    def empty(self) -> bool:
        return len(self.queue) == 0

    def full(self) -> bool:
        return self.maxsize > 0 and len(self.queue) >= self.maxsize

    def put(self, item: Any, block: bool = True, timeout: float | None = None) -> None:
        _insist(not self.full(), block, timeout, Full)
        self._add(item)

    def get(self, block: bool = True, timeout: float | None = None) -> Any:
        _insist(not self.empty(), block, timeout, Empty)
        return self._take()

    def put_nowait(self, item: Any) -> None:
        self.put(item, False)

    def get_nowait(self) -> Any:
        return self.get(False)


class LifoQueue(Queue):
    __slots__ = ()

    def _take(self) -> Any:
        return self.queue.pop()


class PriorityQueue(Queue):
    __slots__ = ()

    def _add(self, item: Any) -> None:
        heappush(self.queue, item)

    def _take(self) -> Any:
        return heappop(self.queue)
