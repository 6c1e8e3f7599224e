package java.util;

import satsy.ForwardingSet;

@SuppressWarnings({"serial", "unchecked"})
class ReadOnlySet<E> extends ForwardingSet<E> {
    ReadOnlySet(Set<? extends E> set) {
        super((Set<E>) set);
    }

    protected Collection<E> changeable() {
        throw Items.readOnly();
    }

    public Iterator<E> iterator() {
        return new ReadOnlyCursor<E>(items.iterator());
    }
}
