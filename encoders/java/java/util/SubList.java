package java.util;

/** A live window on a list, valid until that list changes size by another route. */
class SubList<E> extends AbstractList<E> {
    private final AbstractList<E> whole;
    private final int offset;
    private int size;

    SubList(AbstractList<E> whole, int from, int to) {
        this.whole = whole;
        this.offset = from;
        this.size = to - from;
        this.modCount = whole.modCount;
    }

    public int size() {
        Items.checkUnchanged(whole.modCount, modCount);
        return size;
    }

    public E get(int index) {
        Items.checkIndex(index, size);
        Items.checkUnchanged(whole.modCount, modCount);
        return whole.get(offset + index);
    }

    public E set(int index, E item) {
        Items.checkIndex(index, size);
        Items.checkUnchanged(whole.modCount, modCount);
        return whole.set(offset + index, item);
    }

    public void add(int index, E item) {
        Items.checkPosition(index, size);
        Items.checkUnchanged(whole.modCount, modCount);
        whole.add(offset + index, item);
        grewBy(1);
    }

    public E remove(int index) {
        Items.checkIndex(index, size);
        Items.checkUnchanged(whole.modCount, modCount);
        E item = whole.remove(offset + index);
        grewBy(-1);
        return item;
    }

    public boolean addAll(Collection<? extends E> items) {
        return addAll(size, items);
    }

    public boolean addAll(int index, Collection<? extends E> items) {
        Items.checkPosition(index, size);
        int count = items.size();
        if (count == 0) {
            return false;
        }
        Items.checkUnchanged(whole.modCount, modCount);
        whole.addAll(offset + index, items);
        grewBy(count);
        return true;
    }

    protected void removeRange(int from, int to) {
        Items.checkUnchanged(whole.modCount, modCount);
        whole.removeRange(offset + from, offset + to);
        grewBy(from - to);
    }

    private void grewBy(int count) {
        size += count;
        modCount = whole.modCount;
    }

    static final class Indexed<E> extends SubList<E> implements RandomAccess {
        Indexed(AbstractList<E> whole, int from, int to) {
            super(whole, from, to);
        }
    }
}
