package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import satsy.Orders;

/** A live view that refuses every change, even one that would change nothing. */
@SuppressWarnings("serial")
class ReadOnlyCollection<E> implements Collection<E>, Serializable {
    final Collection<E> items;

    @SuppressWarnings("unchecked")
    ReadOnlyCollection(Collection<? extends E> items) {
        this.items = (Collection<E>) Objects.requireNonNull(items);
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
        return new ReadOnlyCursor<E>(items.iterator());
    }

    public void forEach(Consumer<? super E> action) {
        items.forEach(action);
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
        throw Items.readOnly();
    }

    public boolean remove(Object item) {
        throw Items.readOnly();
    }

    public boolean addAll(Collection<? extends E> others) {
        throw Items.readOnly();
    }

    public boolean removeAll(Collection<?> others) {
        throw Items.readOnly();
    }

    public boolean retainAll(Collection<?> others) {
        throw Items.readOnly();
    }

    public boolean removeIf(Predicate<? super E> test) {
        throw Items.readOnly();
    }

    public void clear() {
        throw Items.readOnly();
    }
}
