package java.util;

/** Goes through any list by index, and fails once the list has been changed behind its back. */
class IndexCursor<E> implements ListIterator<E> {
    private final AbstractList<E> list;
    int position;
    /** The index of the item given last, or -1 if it may not be set or removed. */
    int last = -1;
    int expectedChanges;

    IndexCursor(AbstractList<E> list, int position) {
        this.list = list;
        this.position = position;
        this.expectedChanges = list.modCount;
    }

    public boolean hasNext() {
        return position != list.size();
    }

    public E next() {
        E item = visit(position);
        position++;
        return item;
    }

    public boolean hasPrevious() {
        return position != 0;
    }

    public E previous() {
        E item = visit(position - 1);
        position--;
        return item;
    }

    private E visit(int index) {
        Items.checkUnchanged(list.modCount, expectedChanges);
        try {
            E item = list.get(index);
            last = index;
            return item;
        } catch (IndexOutOfBoundsException outside) {
            throw Items.missing();
        }
    }

    public int nextIndex() {
        return position;
    }

    public int previousIndex() {
        return position - 1;
    }

    public void remove() {
        checkLast();
        list.remove(last);
        position = last;
        last = -1;
        expectedChanges = list.modCount;
    }

    public void set(E item) {
        checkLast();
        list.set(last, item);
        expectedChanges = list.modCount;
    }

    public void add(E item) {
        Items.checkUnchanged(list.modCount, expectedChanges);
        list.add(position, item);
        position++;
        last = -1;
        expectedChanges = list.modCount;
    }

    private void checkLast() {
        if (last < 0) {
            throw new IllegalStateException();
        }
        Items.checkUnchanged(list.modCount, expectedChanges);
    }
}
