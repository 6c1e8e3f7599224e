package java.util;

import satsy.Orders;
import satsy.Unordered;

@SuppressWarnings({"serial", "unchecked"})
class ReadOnlyMap<K, V> extends ForwardingMap<K, V> {
    ReadOnlyMap(Map<? extends K, ? extends V> map) {
        super((Map<K, V>) map);
    }

    Map<K, V> changeable() {
        throw Items.readOnly();
    }

    Set<K> newKeySet() {
        return new ReadOnlySet<K>(map.keySet());
    }

    Collection<V> newValues() {
        return new ReadOnlyCollection<V>(map.values());
    }

    Set<Map.Entry<K, V>> newEntrySet() {
        return new ReadOnlySet<Map.Entry<K, V>>(new Entries<K, V>(map.entrySet()));
    }

    /** Hands out copies of the entries, so that none can be set. */
    private static final class Entries<K, V> extends AbstractSet<Map.Entry<K, V>>
            implements Unordered {
        private final Set<Map.Entry<K, V>> entries;

        Entries(Set<Map.Entry<K, V>> entries) {
            this.entries = entries;
        }

        public int size() {
            return entries.size();
        }

        public boolean contains(Object entry) {
            return entries.contains(entry);
        }

        public Iterator<Map.Entry<K, V>> iterator() {
            return new ReadOnlyCursor<Map.Entry<K, V>>(entries.iterator()) {
                public Map.Entry<K, V> next() {
                    Map.Entry<K, V> entry = super.next();
                    return new FixedEntry<K, V>(entry.getKey(), entry.getValue());
                }
            };
        }

        public boolean hidesOrder() {
            return Orders.isHidden(entries);
        }

        public Object[] members() {
            return Orders.any(entries).toArray();
        }
    }
}
