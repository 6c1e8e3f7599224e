package satsy;

import java.io.Serializable;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A live view that passes every call on. With one thread, that is all that synchronizing does. */
@SuppressWarnings("serial")
public class ForwardingCollection<E> implements Collection<E>, Serializable {
    protected final Collection<E> items;

    public ForwardingCollection(Collection<E> items) {
        this.items = Objects.requireNonNull(items);
    }

    public int size() {
        return items.size();
    }

    public boolean isEmpty() {
        return items.isEmpty();
    }

    public boolean contains(Object item) {
        return items.contains(item);
    }

    public boolean containsAll(Collection<?> others) {
        for (Object other : Orders.any(others)) {
            if (!contains(other)) {
                return false;
            }
        }
        return true;
    }

    public Iterator<E> iterator() {
        return items.iterator();
    }

    public void forEach(Consumer<? super E> action) {
        items.forEach(action);
    }

    public Stream<E> stream() {
        return items.stream();
    }

    public Object[] toArray() {
        return items.toArray();
    }

    public <T> T[] toArray(T[] target) {
        return items.toArray(target);
    }

    public String toString() {
        return items.toString();
    }

    public boolean add(E item) {
        return changeable().add(item);
    }

    public boolean remove(Object item) {
        return changeable().remove(item);
    }

    public boolean addAll(Collection<? extends E> others) {
        return changeable().addAll(others);
    }

    public boolean removeAll(Collection<?> others) {
        return changeable().removeAll(others);
    }

    public boolean retainAll(Collection<?> others) {
        return changeable().retainAll(others);
    }

    public boolean removeIf(Predicate<? super E> test) {
        return changeable().removeIf(test);
    }

    public void clear() {
        changeable().clear();
    }

    /** Every change goes through here, so that a view can refuse them all. */
    protected Collection<E> changeable() {
        return items;
    }
}
