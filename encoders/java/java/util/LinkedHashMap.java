package java.util;

@SuppressWarnings("serial")
public class LinkedHashMap<K, V> extends HashMap<K, V> {
    private final boolean isInAccessOrder;
    private HashMap.Node<K, V> oldest;
    private HashMap.Node<K, V> newest;
    /** A copy that is being filled evicts nothing. */
    private boolean isCopying;

    public LinkedHashMap() {
        this(16);
    }

    public LinkedHashMap(int capacity) {
        this(capacity, 0.75f);
    }

    public LinkedHashMap(int capacity, float loadFactor) {
        this(capacity, loadFactor, false);
    }

    public LinkedHashMap(int capacity, float loadFactor, boolean isInAccessOrder) {
        super(capacity, loadFactor);
        this.isInAccessOrder = isInAccessOrder;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> other) {
        this();
        isCopying = true;
        copyFrom(other);
        isCopying = false;
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        return false;
    }

    void added(HashMap.Node<K, V> node) {
        link(node);
        HashMap.Node<K, V> eldest = oldest;
        if (!isCopying && removeEldestEntry(eldest)) {
            removeFound(find(eldest.key));
        }
    }

    void touch(Pairing<K, V> node) {
        if (isInAccessOrder && node != newest) {
            unlink((HashMap.Node<K, V>) node);
            link((HashMap.Node<K, V>) node);
            changeCount++;
        }
    }

    void removeNode(Pairing<K, V> node) {
        super.removeNode(node);
        unlink((HashMap.Node<K, V>) node);
    }

    private void link(HashMap.Node<K, V> node) {
        node.older = newest;
        node.newer = null;
        if (newest == null) {
            oldest = node;
        } else {
            newest.newer = node;
        }
        newest = node;
    }

    private void unlink(HashMap.Node<K, V> node) {
        if (node.older == null) {
            oldest = node.newer;
        } else {
            node.older.newer = node.newer;
        }
        if (node.newer == null) {
            newest = node.older;
        } else {
            node.newer.older = node.older;
        }
    }

    public void clear() {
        super.clear();
        oldest = null;
        newest = null;
    }

    <T> Collection<T> admit(Collection<T> items) {
        return items;
    }

    Pairing<K, V> firstNode() {
        return oldest;
    }

    Pairing<K, V> nodeAfter(Pairing<K, V> node) {
        return ((HashMap.Node<K, V>) node).newer;
    }

    public boolean hidesOrder() {
        return false;
    }

    @SuppressWarnings("unchecked")
    public Object clone() {
        LinkedHashMap<K, V> copy = (LinkedHashMap<K, V>) super.clone();
        copy.isCopying = false;
        return copy;
    }

    void forgetNodes() {
        super.forgetNodes();
        oldest = null;
        newest = null;
        isCopying = true;
    }
}
