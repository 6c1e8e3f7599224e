package java.util;

/** The keys of a tree map or of a view of one, as a live set. */
@SuppressWarnings("unchecked")
class TreeKeys<E> extends AbstractSet<E> implements NavigableSet<E> {
    TreeRange<E, Object> map;

    TreeKeys(NavigableMap<E, ?> map) {
        this.map = (TreeRange<E, Object>) map;
    }

    /** A set of this kind over a view of the map. */
    NavigableSet<E> over(NavigableMap<E, Object> view) {
        return new TreeKeys<E>(view);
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

    public boolean remove(Object item) {
        return map.removeFound(map.find(item));
    }

    public void clear() {
        map.clear();
    }

    public Iterator<E> iterator() {
        return new NodeCursor<E, Object, E>(map, NodeCursor.KEYS);
    }

    public Iterator<E> descendingIterator() {
        return map.descendingKeySet().iterator();
    }

    public Comparator<? super E> comparator() {
        return map.comparator();
    }

    public E first() {
        return map.firstKey();
    }

    public E last() {
        return map.lastKey();
    }

    public E lower(E item) {
        return map.lowerKey(item);
    }

    public E floor(E item) {
        return map.floorKey(item);
    }

    public E ceiling(E item) {
        return map.ceilingKey(item);
    }

    public E higher(E item) {
        return map.higherKey(item);
    }

    public E pollFirst() {
        return map.isEmpty() ? null : map.pollFirstEntry().getKey();
    }

    public E pollLast() {
        return map.isEmpty() ? null : map.pollLastEntry().getKey();
    }

    public NavigableSet<E> descendingSet() {
        return over(map.descendingMap());
    }

    public SortedSet<E> headSet(E to) {
        return headSet(to, false);
    }

    public SortedSet<E> tailSet(E from) {
        return tailSet(from, true);
    }

    public SortedSet<E> subSet(E from, E to) {
        return subSet(from, true, to, false);
    }

    public NavigableSet<E> headSet(E to, boolean hasTo) {
        return over(map.headMap(to, hasTo));
    }

    public NavigableSet<E> tailSet(E from, boolean hasFrom) {
        return over(map.tailMap(from, hasFrom));
    }

    public NavigableSet<E> subSet(E from, boolean hasFrom, E to, boolean hasTo) {
        return over(map.subMap(from, hasFrom, to, hasTo));
    }
}
