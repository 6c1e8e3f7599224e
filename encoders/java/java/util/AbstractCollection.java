package java.util;

import satsy.Orders;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();

    public abstract int size();

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean contains(Object item) {
        for (E member : this) {
            if (item == null ? member == null : item.equals(member)) {
                return true;
            }
        }
        return false;
    }

    public Object[] toArray() {
        ArrayList<E> items = new ArrayList<E>();
        for (E item : this) {
            items.add(item);
        }
        return items.toArray();
    }

    public <T> T[] toArray(T[] target) {
        ArrayList<E> items = new ArrayList<E>();
        for (E item : this) {
            items.add(item);
        }
        return items.toArray(target);
    }

    public boolean add(E item) {
        throw new UnsupportedOperationException();
    }

    public boolean remove(Object item) {
        for (Iterator<E> members = iterator(); members.hasNext(); ) {
            E member = members.next();
            if (item == null ? member == null : item.equals(member)) {
                members.remove();
                return true;
            }
        }
        return false;
    }

    public boolean containsAll(Collection<?> items) {
        for (Object item : Orders.any(items)) {
            if (!contains(item)) {
                return false;
            }
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> items) {
        boolean changed = false;
        for (E item : items) {
            changed |= add(item);
        }
        return changed;
    }

    public boolean removeAll(Collection<?> items) {
        return removeMembers(items, true);
    }

    public boolean retainAll(Collection<?> items) {
        return removeMembers(items, false);
    }

    /** Removes the members that are among the items, or those that are not. */
    boolean removeMembers(Collection<?> items, boolean among) {
        Objects.requireNonNull(items);
        boolean changed = false;
        if (Orders.isHidden(this)) {
            for (E member : Orders.any(this)) {
                changed |= items.contains(member) == among && remove(member);
            }
            return changed;
        }
        for (Iterator<E> members = iterator(); members.hasNext(); ) {
            if (items.contains(members.next()) == among) {
                members.remove();
                changed = true;
            }
        }
        return changed;
    }

    public void clear() {
        for (Iterator<E> members = iterator(); members.hasNext(); ) {
            members.next();
            members.remove();
        }
    }

    public String toString() {
        String text = "[";
        String separator = "";
        for (E item : this) {
            text = text + separator + (item == this ? "(this Collection)" : item);
            separator = ", ";
        }
        return text + "]";
    }
}
