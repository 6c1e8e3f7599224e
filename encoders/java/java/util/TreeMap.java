package java.util;

import java.io.Serializable;
import satsy.Native;
import satsy.Orders;

@SuppressWarnings({"serial", "unchecked"})
public class TreeMap<K, V> extends TreeRange<K, V> implements NavigableMap<K, V>, Cloneable,
        Serializable {
    public TreeMap() {
        super(null);
    }

    public TreeMap(Comparator<? super K> order) {
        super(order);
    }

    public TreeMap(Map<? extends K, ? extends V> other) {
        super(null);
        putAll(other);
    }

    public TreeMap(SortedMap<K, ? extends V> other) {
        super(other.comparator());
        fillFrom(other);
    }

    private void fillFrom(Map<? extends K, ? extends V> sorted) {
        tree.fill(sorted.size(), sorted.keySet().iterator(), sorted.values().iterator());
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        boolean isInOrder = other instanceof SortedMap
                && Objects.equals(tree.order, ((SortedMap<K, V>) other).comparator());
        if (isInOrder && tree.size == 0 && !other.isEmpty()) {
            fillFrom(other);
            return;
        }
        Set<Map.Entry<K, V>> entries = ((Map<K, V>) other).entrySet();
        for (Map.Entry<K, V> entry : Orders.forSorting(entries, other.keySet(), tree.order)) {
            put(entry.getKey(), entry.getValue());
        }
    }

    public void clear() {
        tree.clear();
    }

    public Object clone() {
        TreeMap<K, V> copy = Native.shallowCopy(this);
        copy.tree = new Tree<K, V>(tree.order);
        copy.forgetViews();
        copy.fillFrom(this);
        return copy;
    }
}
