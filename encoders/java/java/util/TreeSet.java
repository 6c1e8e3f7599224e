package java.util;

import java.io.Serializable;
import satsy.Native;
import satsy.Orders;

@SuppressWarnings({"serial", "unchecked"})
public class TreeSet<E> extends TreeKeys<E> implements NavigableSet<E>, Cloneable, Serializable {
    private TreeSet(NavigableMap<E, Object> map) {
        super(map);
    }

    public TreeSet() {
        super(new TreeMap<E, Object>());
    }

    public TreeSet(Comparator<? super E> order) {
        super(new TreeMap<E, Object>(order));
    }

    public TreeSet(Collection<? extends E> items) {
        this();
        addAll(items);
    }

    public TreeSet(SortedSet<E> items) {
        this(items.comparator());
        addAll(items);
    }

    NavigableSet<E> over(NavigableMap<E, Object> view) {
        return new TreeSet<E>(view);
    }

    public boolean add(E item) {
        return map.findOrAdd(item, null) == null;
    }

    public boolean addAll(Collection<? extends E> items) {
        boolean isInOrder = items instanceof SortedSet
                && Objects.equals(map.comparator(), ((SortedSet<E>) items).comparator());
        if (isInOrder && map instanceof TreeMap && map.isEmpty() && !items.isEmpty()) {
            map.tree.fill(items.size(), items.iterator(), null);
            return true;
        }
        return super.addAll(Orders.forSorting(items, items, map.comparator()));
    }

    public Object clone() {
        TreeSet<E> copy = Native.shallowCopy(this);
        copy.map = new TreeMap<E, Object>(map);
        return copy;
    }
}
