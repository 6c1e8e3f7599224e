package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A set of no item or one, which refuses only those changes that would have an effect. */
@SuppressWarnings("serial")
final class TinySet<E> extends AbstractSet<E> implements Serializable {
    private final List<E> items;

    TinySet(List<E> items) {
        this.items = items;
    }

    public int size() {
        return items.size();
    }

    public Iterator<E> iterator() {
        return items.iterator();
    }

    public boolean removeIf(Predicate<? super E> test) {
        return items.removeIf(test);
    }
}
