package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import satsy.Native;

/** A binary heap that moves its items as the JVM's does, which shows in ties and in iteration. */
@SuppressWarnings({"serial", "unchecked"})
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private final Comparator<? super E> order;
    private Object[] heap = new Object[4];
    private int size;
    private int changes;

    public PriorityQueue() {
        order = null;
    }

    public PriorityQueue(int capacity) {
        this(capacity, null);
    }

    public PriorityQueue(Comparator<? super E> order) {
        this.order = order;
    }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) {
            throw new IllegalArgumentException();
        }
        this.order = order;
    }

    public PriorityQueue(PriorityQueue<? extends E> items) {
        this((Collection<E>) items);
    }

    public PriorityQueue(SortedSet<? extends E> items) {
        this((Collection<E>) items);
    }

    public PriorityQueue(Collection<? extends E> items) {
        order = orderOf((Collection<E>) items);
        heap = Items.of(items);
        size = heap.length;
        for (Object item : heap) {
            Objects.requireNonNull(item);
        }
        if (!(items instanceof SortedSet)) {
            heapify();
        }
    }

    private static <E> Comparator<? super E> orderOf(Collection<E> items) {
        if (items instanceof SortedSet) {
            return ((SortedSet<E>) items).comparator();
        }
        return items instanceof PriorityQueue ? ((PriorityQueue<E>) items).comparator() : null;
    }

    public Comparator<? super E> comparator() {
        return order;
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
        changes++;
    }

    public boolean add(E item) {
        return offer(item);
    }

    public boolean offer(E item) {
        Objects.requireNonNull(item);
        if (order == null && !(item instanceof Comparable)) {
            throw new ClassCastException(Native.UNKNOWN_MESSAGE);
        }
        changes++;
        if (size == heap.length) {
            heap = Items.copy(heap, 2 * size + 4);
        }
        rise(size, item);
        size++;
        return true;
    }

    public E peek() {
        return size == 0 ? null : (E) heap[0];
    }

    public E poll() {
        if (size == 0) {
            return null;
        }
        E least = (E) heap[0];
        removeAt(0);
        return least;
    }

    public boolean contains(Object item) {
        return indexOf(item) >= 0;
    }

    public boolean remove(Object item) {
        int index = indexOf(item);
        if (index >= 0) {
            removeAt(index);
        }
        return index >= 0;
    }

    private int indexOf(Object item) {
        for (int i = 0; item != null && i < size; i++) {
            if (item.equals(heap[i])) {
                return i;
            }
        }
        return -1;
    }

    /** Fills the gap with the last item, and tells whether that went to an earlier place. */
    private boolean removeAt(int index) {
        changes++;
        Object last = heap[--size];
        return index < size && sink(index, last) == index && rise(index, last) < index;
    }

    private int rise(int from, Object item) {
        int place = from;
        while (place > 0 && Items.compare(item, heap[(place - 1) / 2], order) < 0) {
            heap[place] = heap[(place - 1) / 2];
            place = (place - 1) / 2;
        }
        heap[place] = item;
        return place;
    }

    private int sink(int from, Object item) {
        int place = from;
        for (int child = 2 * place + 1; child < size; child = 2 * place + 1) {
            if (child + 1 < size && Items.compare(heap[child], heap[child + 1], order) > 0) {
                child++;
            }
            if (Items.compare(item, heap[child], order) <= 0) {
                break;
            }
            heap[place] = heap[child];
            place = child;
        }
        heap[place] = item;
        return place;
    }

    private void heapify() {
        for (int i = size / 2 - 1; i >= 0; i--) {
            sink(i, heap[i]);
        }
    }

    boolean removeMembers(Collection<?> others, boolean among) {
        Objects.requireNonNull(others);
        return removeIf(item -> others.contains(item) == among);
    }

    public boolean removeIf(Predicate<? super E> test) {
        int expectedChanges = ++changes;
        ArrayList<E> kept = new ArrayList<E>(this);
        boolean isSmaller = kept.removeIf(test);
        Items.checkUnchanged(changes, expectedChanges);
        if (isSmaller) {
            heap = kept.toArray();
            size = heap.length;
            heapify();
        }
        return isSmaller;
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expectedChanges = changes;
        for (int i = 0; i < size; i++) {
            action.accept((E) heap[i]);
            Items.checkUnchanged(changes, expectedChanges);
        }
    }

    public Object[] toArray() {
        return Items.copy(heap, size);
    }

    public <T> T[] toArray(T[] target) {
        return Items.into(target, heap, size);
    }

    public Iterator<E> iterator() {
        return new Cursor();
    }

    private final class Cursor implements Iterator<E> {
        /** Items that a removal moved behind the cursor. They come last. */
        private final ArrayList<E> passed = new ArrayList<E>();
        private int position;
        private E last;
        private boolean wasPassed;
        private int expectedChanges = changes;

        public boolean hasNext() {
            return position < size || !passed.isEmpty();
        }

        public E next() {
            Items.checkUnchanged(changes, expectedChanges);
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            wasPassed = position >= size;
            last = wasPassed ? passed.remove(0) : (E) heap[position++];
            return last;
        }

        public void remove() {
            Items.checkUnchanged(changes, expectedChanges);
            if (last == null) {
                throw new IllegalStateException();
            }
            E filler = (E) heap[size - 1];
            if (wasPassed) {
                removeAt(placeOfLast());
            } else if (removeAt(position - 1)) {
                passed.add(filler);
            } else {
                position--;
            }
            last = null;
            expectedChanges = changes;
        }

        private int placeOfLast() {
            int place = 0;
            while (heap[place] != last) {
                place++;
            }
            return place;
        }
    }
}
