package satsy.stream;

import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.Objects;
import java.util.SortedSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import satsy.Failures;
import satsy.Native;
import satsy.Orders;

/** Where the items of a stream come from. */
@SuppressWarnings("unchecked")
public final class Sources {
    private Sources() {}

    public static <T> Flow<T> ofArray(Object array, int from, int to) {
        if (from > to | from < 0 | to > Native.arrayLength(Objects.requireNonNull(array))) {
            throw Failures.arrayIndex();
        }
        return new Flow<T>() {
            private int index = from;

            long size() {
                return to - from;
            }

            boolean advance() {
                return index < to && give((T) Native.arrayGet(array, index++));
            }
        };
    }

    public static <T> Flow<T> of(Collection<T> items) {
        return new Members<T>(items);
    }

    public static Flow<Long> range(long from, long to, boolean hasTo) {
        long last = hasTo ? to : to - 1;
        boolean isEmpty = hasTo ? from > to : from >= to;
        Flow<Long> range = new Flow<Long>() {
            private long next = from;
            private boolean isOver = isEmpty;

            long size() {
                return isEmpty ? 0 : last - from + 1 > 0 ? last - from + 1 : -1;
            }

            boolean advance() {
                if (isOver) {
                    return false;
                }
                isOver = next == last;
                return give(next++);
            }
        };
        range.isSorted = true;
        return range;
    }

    public static Flow<Integer> range(int from, int to, boolean hasTo) {
        long end = hasTo ? to + 1L : to;
        Flow<Integer> range = new Flow<Integer>() {
            private long next = from;

            long size() {
                return Math.max(end - from, 0);
            }

            boolean advance() {
                return next < end && give((int) next++);
            }
        };
        range.isSorted = true;
        return range;
    }

    public static <T> Flow<T> iterate(T first, Predicate<? super T> goesOn, UnaryOperator<T> step) {
        return new Flow<T>() {
            private boolean hasBegun;

            boolean advance() {
                item = hasBegun ? step.apply(item) : first;
                hasBegun = true;
                return goesOn.test(item);
            }
        };
    }

    public static <T> Flow<T> generate(Supplier<? extends T> source) {
        return new Flow<T>() {
            boolean advance() {
                return give(source.get());
            }
        };
    }

    public static <T> Flow<T> concat(Object first, Object second) {
        return new Joined<T>(Pipeline.<T>flowOf(first), Pipeline.<T>flowOf(second));
    }

    /** When the JVM notices a change to the collection differs from one kind to the next. */
    private static final class Members<T> extends Flow<T> {
        private final Collection<T> items;
        private Iterator<T> rest;
        private int expectedSize;

        Members(Collection<T> items) {
            this.items = items;
            isSorted = items instanceof SortedSet && ((SortedSet<T>) items).comparator() == null;
        }

        long size() {
            return items.size();
        }

        void begin() {
            rest = items.iterator();
            expectedSize = items.size();
        }

        void leave() {
            if (items.size() != expectedSize) {
                throw Orders.changedInUse();
            }
        }

        boolean advance() {
            leave();
            try {
                return rest.hasNext() && give(rest.next());
            } catch (ConcurrentModificationException changed) {
                throw Orders.changedInUse();
            }
        }
    }

    private static final class Joined<T> extends Flow<T> {
        private Flow<T> current;
        private Flow<T> waiting;
        private boolean hasBegun;

        Joined(Flow<T> first, Flow<T> second) {
            current = first;
            waiting = second;
        }

        long size() {
            long first = current.size();
            long second = waiting.size();
            return first < 0 || second < 0 || first + second < 0 ? -1 : first + second;
        }

        void leave() {
            if (hasBegun) {
                current.leave();
            }
        }

        boolean advance() {
            if (!hasBegun) {
                current.begin();
            }
            hasBegun = true;
            if (current.advance()) {
                return give(current.item);
            }
            if (waiting == null) {
                return false;
            }
            current = waiting;
            waiting = null;
            hasBegun = false;
            return advance();
        }
    }
}
