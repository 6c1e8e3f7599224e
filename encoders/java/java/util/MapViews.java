package java.util;

import satsy.LenientMap;
import satsy.Orders;
import satsy.Unordered;

/** The keys and the values of any map, as live collections over its entries. */
final class MapViews {
    private MapViews() {}

    static class Keys<K, V> extends AbstractSet<K> implements Unordered {
        private final Map<K, V> map;

        Keys(Map<K, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public boolean contains(Object key) {
            return map.containsKey(key);
        }

        public boolean remove(Object key) {
            if (!(map instanceof LenientMap)) {
                return super.remove(key);
            }
            int before = map.size();
            map.remove(key);
            return map.size() < before;
        }

        public void clear() {
            map.clear();
        }

        public Iterator<K> iterator() {
            return new Parts<K>(map.entrySet().iterator(), true);
        }

        public boolean hidesOrder() {
            return Orders.isHidden(map);
        }

        public Object[] members() {
            Object[] members = Orders.any(map.entrySet()).toArray();
            for (int i = 0; i < members.length; i++) {
                members[i] = ((Map.Entry<?, ?>) members[i]).getKey();
            }
            return members;
        }
    }

    static class Values<K, V> extends AbstractCollection<V> {
        private final Map<K, V> map;

        Values(Map<K, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public boolean contains(Object value) {
            return map.containsValue(value);
        }

        public void clear() {
            map.clear();
        }

        public Iterator<V> iterator() {
            return new Parts<V>(map.entrySet().iterator(), false);
        }
    }

    private static final class Parts<T> implements Iterator<T> {
        private final Iterator<?> entries;
        private final boolean givesKeys;

        Parts(Iterator<?> entries, boolean givesKeys) {
            this.entries = entries;
            this.givesKeys = givesKeys;
        }

        public boolean hasNext() {
            return entries.hasNext();
        }

        @SuppressWarnings("unchecked")
        public T next() {
            Map.Entry<T, T> entry = (Map.Entry<T, T>) entries.next();
            return givesKeys ? entry.getKey() : entry.getValue();
        }

        public void remove() {
            entries.remove();
        }
    }
}
