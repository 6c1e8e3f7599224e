package java.util;

import satsy.Orders;

/** Goes through the keys, values or entries of a map, and fails once that has been changed. */
final class NodeCursor<K, V, T> implements Iterator<T> {
    static final int KEYS = 0;
    static final int VALUES = 1;
    static final int ENTRIES = 2;

    private final NodeMap<K, V> map;
    private final int part;
    /** In part of a tree, a change can move the JVM's idea of where that part ends. */
    private final boolean isBounded;
    private Pairing<K, V> next;
    private Pairing<K, V> last;
    private int expectedChanges;

    NodeCursor(NodeMap<K, V> map, int part) {
        this.map = map;
        this.part = part;
        this.isBounded = map instanceof TreeRange && !((TreeRange<K, V>) map).isWhole();
        this.next = map.firstNode();
        this.expectedChanges = map.changes();
    }

    public boolean hasNext() {
        if (isBounded && map.changes() != expectedChanges) {
            throw Orders.changedInUse();
        }
        return next != null;
    }

    @SuppressWarnings("unchecked")
    public T next() {
        // With both faults at once, a tree map reports the end and a hash map the change.
        if (map.changes() != expectedChanges && (next != null || map instanceof HashMap)) {
            throw new ConcurrentModificationException();
        }
        if (next == null) {
            throw new NoSuchElementException();
        }
        last = next;
        next = map.nodeAfter(last);
        if (part == ENTRIES) {
            return (T) last;
        }
        return part == KEYS ? (T) last.key : (T) last.value;
    }

    public void remove() {
        if (last == null) {
            throw new IllegalStateException();
        }
        Items.checkUnchanged(map.changes(), expectedChanges);
        next = map.removeBefore(last, next);
        last = null;
        expectedChanges = map.changes();
    }
}
