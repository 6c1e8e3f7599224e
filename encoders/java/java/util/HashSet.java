package java.util;

import java.io.Serializable;
import satsy.Native;
import satsy.Unordered;

@SuppressWarnings({"serial", "exports"})
public class HashSet<E> extends AbstractSet<E> implements Cloneable, Serializable, Unordered {
    HashMap<E, Object> map;

    HashSet(HashMap<E, Object> map) {
        this.map = map;
    }

    public HashSet() {
        map = new HashMap<E, Object>();
    }

    public HashSet(int capacity) {
        map = new HashMap<E, Object>(capacity);
    }

    public HashSet(int capacity, float loadFactor) {
        map = new HashMap<E, Object>(capacity, loadFactor);
    }

    public HashSet(Collection<? extends E> items) {
        this(Math.max((int) (items.size() / 0.75f) + 1, 16));
        addAll(items);
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public boolean contains(Object item) {
        return map.find(item) != null;
    }

    public boolean add(E item) {
        return map.findOrAdd(item, null) == null;
    }

    public boolean addAll(Collection<? extends E> items) {
        return super.addAll(map.admit(items));
    }

    public boolean remove(Object item) {
        return map.removeFound(map.find(item));
    }

    public void clear() {
        map.clear();
    }

    public Iterator<E> iterator() {
        return new NodeCursor<E, Object, E>(map, NodeCursor.KEYS);
    }

    public boolean hidesOrder() {
        return map.hidesOrder();
    }

    public Object[] members() {
        return new MapViews.Keys<E, Object>(map).members();
    }

    @SuppressWarnings("unchecked")
    public Object clone() {
        HashSet<E> copy = Native.shallowCopy(this);
        copy.map = (HashMap<E, Object>) map.clone();
        return copy;
    }
}
