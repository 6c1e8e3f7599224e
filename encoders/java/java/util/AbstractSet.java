package java.util;

import satsy.Orders;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object other) {
        if (other == this) {
            return true;
        }
        if (!(other instanceof Set) || ((Set<?>) other).size() != size()) {
            return false;
        }
        try {
            return containsAll((Set<?>) other);
        } catch (ClassCastException | NullPointerException unfit) {
            return false;
        }
    }

    public int hashCode() {
        int sum = 0;
        for (E item : Orders.any(this)) {
            sum += Objects.hashCode(item);
        }
        return sum;
    }

    /** Goes through the smaller side, which shows when the two disagree on what is equal. */
    public boolean removeAll(Collection<?> items) {
        if (size() <= items.size()) {
            return removeMembers(items, true);
        }
        boolean changed = false;
        for (Object item : Orders.any(items)) {
            changed |= remove(item);
        }
        return changed;
    }
}
