package java.util;

import java.io.Serializable;
import satsy.Failures;
import satsy.Native;
import satsy.Orders;
import satsy.Unordered;

/**
 * A chained hash table that grows and links its nodes as the JVM's does, so it iterates in the same
 * order. Where that order cannot be known, lookups go on working and iteration is unsupported.
 */
@SuppressWarnings({"serial", "unchecked", "exports"})
public class HashMap<K, V>
        extends NodeMap<K, V> implements Map<K, V>, Cloneable, Serializable, Unordered {
    private static final int DEFAULT_CAPACITY = 16;
    private static final int LARGEST_CAPACITY = 1 << 30;
    /** The JVM reacts to a chain this long: a small table grows, a large one makes it a tree. */
    private static final int LONG_CHAIN = 8;
    private static final int SMALLEST_TABLE_WITH_TREES = 64;

    private final float loadFactor;
    /** Null until the first entry. */
    private Node<K, V>[] table;
    /** The size beyond which the table grows; before there is one, the capacity to give it. */
    private int threshold;
    private int size;
    /** Some key is an unknown value, which may equal a key in any chain. */
    private boolean hasUnknownKey;
    boolean isOrderLost;
    int changeCount;

    public HashMap() {
        loadFactor = 0.75f;
    }

    public HashMap(int capacity) {
        this(capacity, 0.75f);
    }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0 || !(loadFactor > 0)) {
            throw Failures.argument();
        }
        this.loadFactor = loadFactor;
        this.threshold = powerOfTwoFrom(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> other) {
        this();
        copyFrom(other);
    }

    private static int powerOfTwoFrom(int least) {
        int power = 1;
        while (power < least && power < LARGEST_CAPACITY) {
            power *= 2;
        }
        return power;
    }

    /** Keys without a known hash code all go in the first chain. */
    private static int hash(Object key) {
        if (key == null || !Native.isKnown(key) || Native.hasIdentityHash(key)) {
            return 0;
        }
        int code = key.hashCode();
        return code ^ (code >>> 16);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    int changes() {
        return changeCount;
    }

    Pairing<K, V> find(Object key) {
        return size == 0 ? null : find(key, hash(key));
    }

    private Node<K, V> find(Object key, int hash) {
        if (hasUnknownKey || hash == 0 && key != null && !Native.isKnown(key)) {
            return findInAnyChain(key);
        }
        Node<K, V> node = table[hash & (table.length - 1)];
        while (node != null && !(node.hash == hash && Objects.equals(key, node.key))) {
            node = node.next;
        }
        return node;
    }

    private Node<K, V> findInAnyChain(Object key) {
        Node<K, V> node = firstFrom(0);
        while (node != null && !Objects.equals(key, node.key)) {
            node = nextInTable(node);
        }
        return node;
    }

    Pairing<K, V> findOrAdd(K key, V value) {
        if (table == null) {
            grow();
        }
        int hash = hash(key);
        Node<K, V> found = find(key, hash);
        if (found != null) {
            return found;
        }
        Node<K, V> node = newNode(hash, key, value);
        if (append(table, node) >= LONG_CHAIN) {
            relieveLongChain();
        }
        if (size > threshold) {
            grow();
        }
        added(node);
        return null;
    }

    Pairing<K, V> findToCompute(K key) {
        if (table == null || size > threshold) {
            grow();
        }
        return find(key);
    }

    /** A computed entry goes to the front of its chain, and the table grows only next time. */
    void addComputed(K key, V value) {
        Node<K, V> node = newNode(hash(key), key, value);
        int index = node.hash & (table.length - 1);
        node.next = table[index];
        table[index] = node;
        int length = 0;
        for (Node<K, V> link = node; link != null; link = link.next) {
            length++;
        }
        if (length >= LONG_CHAIN) {
            relieveLongChain();
        }
        added(node);
    }

    private Node<K, V> newNode(int hash, K key, V value) {
        if (hash == 0 && key != null) {
            hasUnknownKey |= !Native.isKnown(key);
            isOrderLost |= hasUnknownKey || Native.hasIdentityHash(key);
        }
        size++;
        changeCount++;
        return new Node<K, V>(hash, key, value);
    }

    /** Called once a new node is in the table. */
    void added(Node<K, V> node) {}

    /** Puts a node at the end of its chain, and tells how many come before it. */
    private int append(Node<K, V>[] chains, Node<K, V> node) {
        int index = node.hash & (chains.length - 1);
        Node<K, V> last = chains[index];
        if (last == null) {
            chains[index] = node;
            return 0;
        }
        int before = 1;
        for (; last.next != null; last = last.next) {
            before++;
        }
        last.next = node;
        return before;
    }

    private void relieveLongChain() {
        if (table.length < SMALLEST_TABLE_WITH_TREES) {
            grow();
        } else {
            isOrderLost = true;
        }
    }

    private void grow() {
        if (table == null) {
            table = (Node<K, V>[]) new Node<?, ?>[threshold == 0 ? DEFAULT_CAPACITY : threshold];
            threshold = (int) (table.length * loadFactor);
            return;
        }
        Node<K, V>[] larger = (Node<K, V>[]) new Node<?, ?>[2 * table.length];
        for (Node<K, V> node : table) {
            while (node != null) {
                Node<K, V> next = node.next;
                node.next = null;
                append(larger, node);
                node = next;
            }
        }
        boolean doubles = table.length >= DEFAULT_CAPACITY && threshold > 0;
        threshold = doubles ? 2 * threshold : (int) (larger.length * loadFactor);
        table = larger;
    }

    void removeNode(Pairing<K, V> entry) {
        Node<K, V> node = (Node<K, V>) entry;
        int index = node.hash & (table.length - 1);
        Node<K, V> before = table[index];
        if (before == node) {
            table[index] = node.next;
        } else {
            while (before.next != node) {
                before = before.next;
            }
            before.next = node.next;
        }
        size--;
        changeCount++;
    }

    public void clear() {
        if (size > 0) {
            table = (Node<K, V>[]) new Node<?, ?>[table.length];
        }
        size = 0;
        changeCount++;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        copyFrom(other);
    }

    void copyFrom(Map<? extends K, ? extends V> other) {
        int count = other.size();
        if (count == 0) {
            return;
        }
        if (table == null) {
            threshold = Math.max(threshold, powerOfTwoFrom((int) (count / loadFactor + 1)));
        }
        while (table != null && count > threshold) {
            grow();
        }
        for (Map.Entry<? extends K, ? extends V> entry : admit(other.entrySet())) {
            Pairing<K, V> node = findOrAdd(entry.getKey(), entry.getValue());
            if (node != null) {
                exchange(node, entry.getValue());
            }
        }
    }

    /** Readies items for adding. If their order is hidden, so is that of this map from now on. */
    <T> Collection<T> admit(Collection<T> items) {
        isOrderLost |= Orders.isHidden(items);
        return Orders.any(items);
    }

    Pairing<K, V> firstNode() {
        if (hidesOrder()) {
            throw Orders.unknown();
        }
        return size == 0 ? null : firstFrom(0);
    }

    Pairing<K, V> nodeAfter(Pairing<K, V> node) {
        return nextInTable((Node<K, V>) node);
    }

    private Node<K, V> nextInTable(Node<K, V> node) {
        return node.next != null ? node.next : firstFrom((node.hash & (table.length - 1)) + 1);
    }

    private Node<K, V> firstFrom(int index) {
        for (int i = index; i < table.length; i++) {
            if (table[i] != null) {
                return table[i];
            }
        }
        return null;
    }

    public boolean hidesOrder() {
        return isOrderLost && size > 1;
    }

    public Object[] members() {
        if (!hidesOrder()) {
            return entrySet().toArray();
        }
        Object[] members = new Object[size];
        Node<K, V> node = firstFrom(0);
        for (int i = 0; i < size; i++) {
            members[i] = node;
            node = nextInTable(node);
        }
        return members;
    }

    public Object clone() {
        HashMap<K, V> copy = Native.shallowCopy(this);
        copy.forgetNodes();
        copy.forgetViews();
        copy.copyFrom(this);
        return copy;
    }

    /** Lets go of all that a shallow copy shares with its original. */
    void forgetNodes() {
        table = null;
        threshold = 0;
        size = 0;
    }

    static final class Node<K, V> extends Pairing<K, V> {
        final int hash;
        Node<K, V> next;
        // Only a LinkedHashMap uses these two.
        Node<K, V> older;
        Node<K, V> newer;

        Node(int hash, K key, V value) {
            super(key, value);
            this.hash = hash;
        }
    }
}
