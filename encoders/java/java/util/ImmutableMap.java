package java.util;

import satsy.Failures;

/** What {@code Map.of} makes. Its order in the JVM changes from run to run. */
@SuppressWarnings({"serial", "unchecked"})
final class ImmutableMap<K, V> extends ReadOnlyMap<K, V> {
    private static final Map<Object, Object> EMPTY = new ImmutableMap<Object, Object>();

    private ImmutableMap() {
        super(new HashMap<K, V>());
        ((HashMap<K, V>) map).isOrderLost = true;
    }

    static <K, V> Map<K, V> holding(Object[] keysAndValues) {
        ImmutableMap<K, V> result = new ImmutableMap<K, V>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            result.hold(keysAndValues[i], keysAndValues[i + 1]);
        }
        return result.isEmpty() ? (Map<K, V>) EMPTY : result;
    }

    static <K, V> Map<K, V> holdingEntries(Object[] entries) {
        ImmutableMap<K, V> result = new ImmutableMap<K, V>();
        for (Object entry : entries) {
            result.hold(((Map.Entry<K, V>) entry).getKey(), ((Map.Entry<K, V>) entry).getValue());
        }
        return result.isEmpty() ? (Map<K, V>) EMPTY : result;
    }

    private void hold(Object key, Object value) {
        if (map.put((K) Objects.requireNonNull(key), (V) Objects.requireNonNull(value)) != null) {
            throw Failures.argument();
        }
    }

    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    public boolean containsValue(Object value) {
        return map.containsValue(Objects.requireNonNull(value));
    }

    public V get(Object key) {
        return map.get(Objects.requireNonNull(key));
    }

    /** The JVM's views of such a map refuse only those changes that would have an effect. */
    Set<K> newKeySet() {
        return new MapViews.Keys<K, V>(this);
    }

    Collection<V> newValues() {
        return new MapViews.Values<K, V>(this);
    }
}
