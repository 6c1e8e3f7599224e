"""heapq and bisect, on items that are equal but can be told apart."""

import bisect
import heapq

from dice import Dice, attempt, explain, show


def _items(d, longest):
    return [d.pick(int, float)(d.between(0, 6)) for _ in range(d.between(0, longest))]


def _third(number):
    return number // 3


def heaps(seed):
    d = Dice(seed)
    heap = _items(d, 12)
    heapq.heapify(heap)
    log = [show(heap)]
    for item in _items(d, 12):
        change = d.pick(heapq.heappush, heapq.heappushpop, heapq.heapreplace, None)
        log.append(explain(lambda: change(heap, item) if change else heapq.heappop(heap)))
        log.append(show(heap))
    failures = [attempt(lambda: heapq.heappush(heap, "a")), attempt(lambda: heapq.heapify((1,)))]
    return show(log, failures, heap)


def heaps_with_the_largest_first(seed):
    heap = [*_items(Dice(seed), 12), 3, 4]
    heapq._heapify_max(heap)
    return show(heapq._heappop_max(heap), heapq._heapreplace_max(heap, 2.0), heap)


def extremes(seed):
    d = Dice(seed)
    items, n, key = _items(d, 10), d.pick(-1, 0, 1, 1, 2, 3, 5, 20, 2.0), d.pick(None, _third)
    source = d.pick(list, iter)
    return show(
        attempt(lambda: heapq.nsmallest(n, source(items), key=key)),
        attempt(lambda: heapq.nlargest(n, source(items), key)),
    )


def merging(seed):
    d = Dice(seed)
    key, reverse = d.pick(None, _third), d.flip()
    lists = [_items(d, 5) for _ in range(d.between(0, 4))]
    if d.flip():
        lists = [sorted(items, reverse=reverse) for items in lists]
    return show(list(heapq.merge(*lists, key=key, reverse=reverse)))


def bisection(seed):
    d = Dice(seed)
    items, key = d.pick(sorted, sorted, list)(_items(d, 9)), d.pick(None, _third)
    bounds = [d.between(-1, 3), d.pick(None, -1, 4, 12)][: d.between(0, 2)]
    functions = [bisect.bisect_left, bisect.bisect_right, bisect.bisect]
    functions += [bisect.insort_left, bisect.insort_right, bisect.insort]
    found = [explain(lambda: one(items, d.between(0, 6), *bounds, key=key)) for one in functions]
    return show(found, items)


def messages_for_wrong_types_or_unsupported(seed):
    calls = [lambda: bisect.bisect([1], 1, 0, "a"), lambda: bisect.bisect([1], 1, "a")]
    return explain(calls[seed % 2])
