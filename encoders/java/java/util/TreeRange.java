package java.util;

import satsy.Failures;

/** A TreeMap or a view of one: a tree between two optional bounds, in either direction. */
class TreeRange<K, V> extends NodeMap<K, V> implements NavigableMap<K, V> {
    Tree<K, V> tree;
    private final Bound low;
    private final Bound high;
    private final boolean ascends;
    private NavigableMap<K, V> reversed;

    TreeRange(Comparator<? super K> order) {
        this(new Tree<K, V>(order), null, null, true);
    }

    private TreeRange(Tree<K, V> tree, Bound low, Bound high, boolean ascends) {
        this.tree = tree;
        this.low = low;
        this.high = high;
        this.ascends = ascends;
    }

    boolean isWhole() {
        return low == null && high == null;
    }

    private boolean isBeyond(Object key, boolean isHigh) {
        Bound bound = isHigh ? high : low;
        if (bound == null) {
            return false;
        }
        int side = tree.compare(key, bound.key);
        return side == 0 ? !bound.isIncluded : (side > 0) == isHigh;
    }

    private boolean covers(Object key) {
        return isWhole() || !isBeyond(key, false) && !isBeyond(key, true);
    }

    private Tree.Node<K, V> unlessBeyond(Tree.Node<K, V> node, boolean isHigh) {
        return node == null || isBeyond(node.key, isHigh) ? null : node;
    }

    private Tree.Node<K, V> end(boolean isHigh) {
        Bound bound = isHigh ? high : low;
        Tree.Node<K, V> node = bound == null ? tree.end(isHigh)
                : tree.nearest(bound.key, !isHigh, bound.isIncluded);
        return unlessBeyond(node, !isHigh);
    }

    private Tree.Node<K, V> nearest(K key, boolean isLater, boolean counts) {
        boolean isAbove = isLater == ascends;
        if (isBeyond(key, !isAbove)) {
            return end(!isAbove);
        }
        return unlessBeyond(tree.nearest(key, isAbove, counts), isAbove);
    }

    int changes() {
        return tree.changes;
    }

    Pairing<K, V> find(Object key) {
        return covers(key) ? tree.find(key) : null;
    }

    Pairing<K, V> findToCompute(K key) {
        return tree.size == 0 && isWhole() ? null : find(key);
    }

    Pairing<K, V> findOrAdd(K key, V value) {
        if (!covers(key)) {
            throw Failures.argument();
        }
        return tree.findOrAdd(key, value);
    }

    void removeNode(Pairing<K, V> node) {
        tree.remove((Tree.Node<K, V>) node);
    }

    Pairing<K, V> removeBefore(Pairing<K, V> node, Pairing<K, V> next) {
        boolean takesNext = ascends && next != null && ((Tree.Node<K, V>) node).hasTwoChildren();
        removeNode(node);
        return takesNext ? node : next;
    }

    Pairing<K, V> firstNode() {
        return end(!ascends);
    }

    Pairing<K, V> nodeAfter(Pairing<K, V> node) {
        return unlessBeyond(((Tree.Node<K, V>) node).neighbour(ascends), ascends);
    }

    public int size() {
        if (isWhole()) {
            return tree.size;
        }
        int count = 0;
        for (Pairing<K, V> node = firstNode(); node != null; node = nodeAfter(node)) {
            count++;
        }
        return count;
    }

    public boolean isEmpty() {
        return isWhole() ? tree.size == 0 : firstNode() == null;
    }

    public void clear() {
        for (Pairing<K, V> node = firstNode(); node != null; ) {
            node = removeBefore(node, nodeAfter(node));
        }
    }

    public Comparator<? super K> comparator() {
        return ascends ? tree.order : Collections.reverseOrder(tree.order);
    }

    private Map.Entry<K, V> snapshot(Pairing<K, V> node) {
        return node == null ? null
                : new AbstractMap.SimpleImmutableEntry<K, V>(node.key, node.value);
    }

    private K keyOf(Pairing<K, V> node) {
        return node == null ? null : node.key;
    }

    private Map.Entry<K, V> take(Pairing<K, V> node) {
        Map.Entry<K, V> entry = snapshot(node);
        removeFound(node);
        return entry;
    }

    public K firstKey() {
        return Items.present(end(!ascends)).key;
    }

    public K lastKey() {
        return Items.present(end(ascends)).key;
    }

    public Map.Entry<K, V> firstEntry() {
        return snapshot(end(!ascends));
    }

    public Map.Entry<K, V> lastEntry() {
        return snapshot(end(ascends));
    }

    public Map.Entry<K, V> pollFirstEntry() {
        return take(end(!ascends));
    }

    public Map.Entry<K, V> pollLastEntry() {
        return take(end(ascends));
    }

    public Map.Entry<K, V> lowerEntry(K key) {
        return snapshot(nearest(key, false, false));
    }

    public Map.Entry<K, V> floorEntry(K key) {
        return snapshot(nearest(key, false, true));
    }

    public Map.Entry<K, V> ceilingEntry(K key) {
        return snapshot(nearest(key, true, true));
    }

    public Map.Entry<K, V> higherEntry(K key) {
        return snapshot(nearest(key, true, false));
    }

    public K lowerKey(K key) {
        return keyOf(nearest(key, false, false));
    }

    public K floorKey(K key) {
        return keyOf(nearest(key, false, true));
    }

    public K ceilingKey(K key) {
        return keyOf(nearest(key, true, true));
    }

    public K higherKey(K key) {
        return keyOf(nearest(key, true, false));
    }

    Set<K> newKeySet() {
        return new TreeKeys<K>(this);
    }

    public NavigableSet<K> navigableKeySet() {
        return (NavigableSet<K>) super.keySet();
    }

    public NavigableSet<K> descendingKeySet() {
        return descendingMap().navigableKeySet();
    }

    public NavigableMap<K, V> descendingMap() {
        if (reversed == null) {
            reversed = new TreeRange<K, V>(tree, low, high, !ascends);
        }
        return reversed;
    }

    void forgetViews() {
        super.forgetViews();
        reversed = null;
    }

    public SortedMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    public SortedMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    public SortedMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    public NavigableMap<K, V> headMap(K to, boolean hasTo) {
        return between(ascends ? low : high, bound(to, hasTo));
    }

    public NavigableMap<K, V> tailMap(K from, boolean hasFrom) {
        return between(bound(from, hasFrom), ascends ? high : low);
    }

    public NavigableMap<K, V> subMap(K from, boolean hasFrom, K to, boolean hasTo) {
        return between(bound(from, hasFrom), bound(to, hasTo));
    }

    /** A bound that leaves its key out may lie on one of this range that does so too. */
    private Bound bound(K key, boolean isIncluded) {
        boolean fits = isIncluded ? covers(key) : (low == null || tree.compare(key, low.key) >= 0)
                && (high == null || tree.compare(high.key, key) >= 0);
        if (!fits) {
            throw Failures.argument();
        }
        return new Bound(key, isIncluded);
    }

    private NavigableMap<K, V> between(Bound first, Bound last) {
        Bound from = ascends ? first : last;
        Bound to = ascends ? last : first;
        // A lone bound is compared with itself, which throws if its key cannot be compared.
        int side = tree.compare((from == null ? to : from).key, (to == null ? from : to).key);
        if (side > 0 && from != null && to != null) {
            throw Failures.argument();
        }
        return new TreeRange<K, V>(tree, from, to, ascends);
    }

    private static final class Bound {
        final Object key;
        final boolean isIncluded;

        Bound(Object key, boolean isIncluded) {
            this.key = key;
            this.isIncluded = isIncluded;
        }
    }
}
