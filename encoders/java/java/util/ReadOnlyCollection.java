package java.util;

import satsy.ForwardingCollection;

/** A live view that refuses every change, even one that would change nothing. */
@SuppressWarnings({"serial", "unchecked"})
final class ReadOnlyCollection<E> extends ForwardingCollection<E> {
    ReadOnlyCollection(Collection<? extends E> items) {
        super((Collection<E>) items);
    }

    protected Collection<E> changeable() {
        throw Items.readOnly();
    }

    public Iterator<E> iterator() {
        return new ReadOnlyCursor<E>(items.iterator());
    }
}
