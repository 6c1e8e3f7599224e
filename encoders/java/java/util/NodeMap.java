package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import satsy.Failures;
import satsy.Orders;

/** All that hash maps and tree maps share, in terms of finding, adding and removing a node. */
abstract class NodeMap<K, V> extends AbstractMap<K, V> {
    private Set<Map.Entry<K, V>> entryView;

    /** The node of a key, or null. */
    abstract Pairing<K, V> find(Object key);

    /** The node of a key, or null after adding a new one with the value. */
    abstract Pairing<K, V> findOrAdd(K key, V value);

    abstract void removeNode(Pairing<K, V> node);

    abstract Pairing<K, V> firstNode();

    abstract Pairing<K, V> nodeAfter(Pairing<K, V> node);

    /** Counts the changes that make iterators fail. */
    abstract int changes();

    /** Called when the value of a node is read or replaced through its key. */
    void touch(Pairing<K, V> node) {}

    /** Finds the node whose value is about to be computed. */
    Pairing<K, V> findToCompute(K key) {
        return find(key);
    }

    void addComputed(K key, V value) {
        findOrAdd(key, value);
    }

    /** Removes a node for an iterator, and tells which node now holds the entry in {@code next}. */
    Pairing<K, V> removeBefore(Pairing<K, V> node, Pairing<K, V> next) {
        removeNode(node);
        return next;
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public V get(Object key) {
        Pairing<K, V> node = find(key);
        if (node == null) {
            return null;
        }
        touch(node);
        return node.value;
    }

    public V getOrDefault(Object key, V fallback) {
        Pairing<K, V> node = find(key);
        if (node == null) {
            return fallback;
        }
        touch(node);
        return node.value;
    }

    public V put(K key, V value) {
        Pairing<K, V> node = findOrAdd(key, value);
        return node == null ? null : exchange(node, value);
    }

    public V putIfAbsent(K key, V value) {
        Pairing<K, V> node = findOrAdd(key, value);
        return node == null ? null : exchange(node, node.value == null ? value : node.value);
    }

    public V replace(K key, V value) {
        Pairing<K, V> node = find(key);
        return node == null ? null : exchange(node, value);
    }

    public boolean replace(K key, V expected, V value) {
        Pairing<K, V> node = findHolding(key, expected);
        if (node != null) {
            exchange(node, value);
        }
        return node != null;
    }

    V exchange(Pairing<K, V> node, V value) {
        V old = node.value;
        node.value = value;
        touch(node);
        return old;
    }

    public V remove(Object key) {
        Pairing<K, V> node = find(key);
        if (node == null) {
            return null;
        }
        V value = node.value;
        removeNode(node);
        return value;
    }

    public boolean remove(Object key, Object value) {
        return removeFound(findHolding(key, value));
    }

    boolean removeFound(Pairing<K, V> node) {
        if (node != null) {
            removeNode(node);
        }
        return node != null;
    }

    Pairing<K, V> findHolding(Object key, Object value) {
        Pairing<K, V> node = find(key);
        return node != null && Objects.equals(value, node.value) ? node : null;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> compute) {
        Objects.requireNonNull(compute);
        Pairing<K, V> node = findToCompute(key);
        if (node != null && node.value != null) {
            touch(node);
            return node.value;
        }
        int expectedChanges = changes();
        V value = compute.apply(key);
        return settle(value == null ? null : node, key, value, expectedChanges);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> compute) {
        Objects.requireNonNull(compute);
        Pairing<K, V> node = find(key);
        if (node == null || node.value == null) {
            return null;
        }
        int expectedChanges = changes();
        return settle(node, key, compute.apply(key, node.value), expectedChanges);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> compute) {
        Objects.requireNonNull(compute);
        Pairing<K, V> node = findToCompute(key);
        int expectedChanges = changes();
        return settle(
                node, key, compute.apply(key, node == null ? null : node.value), expectedChanges);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        if (value == null || combine == null) {
            throw Failures.nullPointer();
        }
        Pairing<K, V> node = findToCompute(key);
        int expectedChanges = changes();
        V merged = node == null || node.value == null ? value : combine.apply(node.value, value);
        return settle(node, key, merged, expectedChanges);
    }

    /** Stores a computed value, where null stands for no entry. */
    private V settle(Pairing<K, V> node, K key, V value, int expectedChanges) {
        Items.checkUnchanged(changes(), expectedChanges);
        if (value == null) {
            removeFound(node);
        } else if (node == null) {
            addComputed(key, value);
        } else {
            exchange(node, value);
        }
        return value;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        forEachNode(node -> action.accept(node.key, node.value));
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        Objects.requireNonNull(change);
        forEachNode(node -> node.setValue(change.apply(node.key, node.value)));
    }

    /** After a change the JVM goes on for a while, in a way that depends on the kind of map. */
    void forEachNode(Consumer<Pairing<K, V>> action) {
        int expectedChanges = changes();
        for (Pairing<K, V> node = firstNode(); node != null; node = nodeAfter(node)) {
            action.accept(node);
            if (changes() != expectedChanges) {
                throw Orders.changedInUse();
            }
        }
    }

    Set<K> newKeySet() {
        return new NodeViews.Keys<K, V>(this);
    }

    Collection<V> newValues() {
        return new NodeViews.Values<K, V>(this);
    }

    public Set<Map.Entry<K, V>> entrySet() {
        if (entryView == null) {
            entryView = new NodeViews.Entries<K, V>(this);
        }
        return entryView;
    }

    /** A shallow copy must not keep the views of its original. */
    void forgetViews() {
        keyView = null;
        valueView = null;
        entryView = null;
    }
}
