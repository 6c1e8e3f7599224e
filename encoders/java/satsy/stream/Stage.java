package satsy.stream;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.function.Function;
import java.util.function.Predicate;

/** A flow that draws on another. Once either has ended, it is not advanced again. */
abstract class Stage<S, T> extends Flow<T> {
    final Flow<S> source;

    Stage(Flow<S> source, boolean keepsOrder) {
        this.source = source;
        isSorted = keepsOrder && source.isSorted;
    }

    void begin() {
        source.begin();
    }

    void leave() {
        source.leave();
    }

    static final class Mapped<S, T> extends Stage<S, T> {
        private final Function<? super S, ? extends T> change;

        Mapped(Flow<S> source, Function<? super S, ? extends T> change, boolean keepsOrder) {
            super(source, keepsOrder);
            this.change = change;
        }

        long size() {
            return source.size();
        }

        boolean advance() {
            return source.advance() && give(change.apply(source.item));
        }
    }

    static final class Filtered<T> extends Stage<T, T> {
        private final Predicate<? super T> test;

        Filtered(Flow<T> source, Predicate<? super T> test) {
            super(source, true);
            this.test = test;
        }

        boolean advance() {
            while (source.advance()) {
                if (test.test(source.item)) {
                    return give(source.item);
                }
            }
            return false;
        }
    }

    static final class Taken<T> extends Stage<T, T> {
        private final Predicate<? super T> test;

        Taken(Flow<T> source, Predicate<? super T> test) {
            super(source, true);
            this.test = test;
        }

        boolean advance() {
            return source.advance() && (test.test(source.item) ? give(source.item) : stop());
        }
    }

    static final class Sliced<T> extends Stage<T, T> {
        private long toSkip;
        private long toGive;

        Sliced(Flow<T> source, long toSkip, long toGive) {
            super(source, true);
            this.toSkip = toSkip;
            this.toGive = toGive;
        }

        long size() {
            long size = source.size();
            return size < 0 ? -1 : Math.min(Math.max(size - toSkip, 0), toGive);
        }

        boolean advance() {
            while (toGive > 0 && source.advance()) {
                if (toSkip == 0) {
                    toGive--;
                    return give(source.item);
                }
                toSkip--;
            }
            return stop();
        }
    }

    static final class Flattened<S, T> extends Stage<S, T> {
        private final Function<? super S, ?> expand;
        private Flow<T> inner;

        Flattened(Flow<S> source, Function<? super S, ?> expand) {
            super(source, false);
            this.expand = expand;
        }

        boolean advance() {
            while (inner == null || !inner.advance()) {
                if (!source.advance()) {
                    return false;
                }
                Object stream = expand.apply(source.item);
                inner = stream == null ? null : Pipeline.<T>flowOf(stream);
                if (inner != null) {
                    inner.begin();
                }
            }
            return give(inner.item);
        }
    }

    static final class Sorted<T> extends Stage<T, T> {
        private final Comparator<? super T> order;
        private Iterator<T> rest;

        /** Sorts in natural order when {@code order} is null. */
        Sorted(Flow<T> source, Comparator<? super T> order) {
            super(source, false);
            this.order = order;
            isSorted = order == null;
        }

        long size() {
            return source.size();
        }

        void begin() {
            ArrayList<T> items = Pipeline.drain(source);
            items.sort(order);
            rest = items.iterator();
        }

        void leave() {}

        boolean advance() {
            return rest.hasNext() && give(rest.next());
        }
    }

    static final class Distinct<T> extends Stage<T, T> {
        private final HashSet<T> seen = new HashSet<T>();

        Distinct(Flow<T> source) {
            super(source, true);
        }

        boolean advance() {
            while (source.advance()) {
                // Among sorted items the JVM looks back by one only.
                if (isSorted && !seen.contains(source.item)) {
                    seen.clear();
                }
                if (seen.add(source.item)) {
                    return give(source.item);
                }
            }
            return false;
        }
    }
}
