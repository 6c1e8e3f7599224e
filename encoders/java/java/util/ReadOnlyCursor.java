package java.util;

class ReadOnlyCursor<E> implements Iterator<E> {
    private final Iterator<E> items;

    ReadOnlyCursor(Iterator<E> items) {
        this.items = items;
    }

    public boolean hasNext() {
        return items.hasNext();
    }

    public E next() {
        return items.next();
    }

    public void remove() {
        throw Items.readOnly();
    }

    static final class TwoWay<E> extends ReadOnlyCursor<E> implements ListIterator<E> {
        private final ListIterator<E> places;

        TwoWay(ListIterator<E> places) {
            super(places);
            this.places = places;
        }

        public boolean hasPrevious() {
            return places.hasPrevious();
        }

        public E previous() {
            return places.previous();
        }

        public int nextIndex() {
            return places.nextIndex();
        }

        public int previousIndex() {
            return places.previousIndex();
        }

        public void set(E item) {
            throw Items.readOnly();
        }

        public void add(E item) {
            throw Items.readOnly();
        }
    }
}
