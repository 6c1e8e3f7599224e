package java.util;

import java.io.Serializable;
import java.util.function.Predicate;
import satsy.Failures;

/** A list of one item so many times, which is also the empty list and the list of one. */
@SuppressWarnings("serial")
class Repetition<E> extends AbstractList<E> implements RandomAccess, Serializable {
    private final int count;
    private final E item;

    Repetition(int count, E item) {
        this.count = count;
        this.item = item;
    }

    public int size() {
        return count;
    }

    public E get(int index) {
        Items.checkIndex(index, count);
        return item;
    }

    public List<E> subList(int from, int to) {
        if (from < 0 | to > count) {
            throw Failures.index();
        }
        return Collections.nCopies(to - from, item);
    }

    /** Unlike other lists that cannot be changed, these let themselves be sorted. */
    static final class Tiny<E> extends Repetition<E> {
        Tiny(int count, E item) {
            super(count, item);
        }

        public Iterator<E> iterator() {
            return isEmpty() ? super.iterator() : new ReadOnlyCursor<E>(super.iterator());
        }

        public void sort(Comparator<? super E> order) {}

        public boolean removeIf(Predicate<? super E> test) {
            if (!isEmpty()) {
                throw new UnsupportedOperationException();
            }
            return super.removeIf(test);
        }
    }
}
