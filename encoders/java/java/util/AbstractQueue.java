package java.util;

public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public boolean add(E item) {
        if (!offer(item)) {
            throw new IllegalStateException("Queue full");
        }
        return true;
    }

    public E remove() {
        return Items.present(poll());
    }

    public E element() {
        return Items.present(peek());
    }

    public void clear() {
        while (poll() != null) {}
    }

    public boolean addAll(Collection<? extends E> items) {
        if (items == this) {
            throw new IllegalArgumentException();
        }
        return super.addAll(items);
    }
}
