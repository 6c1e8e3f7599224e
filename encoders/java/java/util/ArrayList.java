package java.util;

import java.io.Serializable;
import satsy.Failures;

@SuppressWarnings("serial")
public class ArrayList<E> extends GrowingList<E> implements List<E>, Serializable {
    public ArrayList() {
        super(0);
    }

    public ArrayList(int capacity) {
        super(capacity);
    }

    public ArrayList(Collection<? extends E> items) {
        super(items);
    }

    IndexOutOfBoundsException outside() {
        return Failures.index();
    }

    public void ensureCapacity(int capacity) {}

    public void trimToSize() {
        modCount++;
    }
}
