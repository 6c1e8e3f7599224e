package java.util;

import java.util.function.Consumer;
import satsy.Orders;
import satsy.Unordered;

/** The live collections of keys, values and entries of a hash map or tree map. */
final class NodeViews {
    private NodeViews() {}

    static class Keys<K, V> extends MapViews.Keys<K, V> {
        private final NodeMap<K, V> nodes;

        Keys(NodeMap<K, V> nodes) {
            super(nodes);
            this.nodes = nodes;
        }

        public Iterator<K> iterator() {
            return new NodeCursor<K, V, K>(nodes, NodeCursor.KEYS);
        }

        public boolean remove(Object key) {
            return nodes.removeFound(nodes.find(key));
        }

        public void forEach(Consumer<? super K> action) {
            Objects.requireNonNull(action);
            nodes.forEachNode(node -> action.accept(node.key));
        }
    }

    static final class Values<K, V> extends MapViews.Values<K, V> {
        private final NodeMap<K, V> nodes;

        Values(NodeMap<K, V> nodes) {
            super(nodes);
            this.nodes = nodes;
        }

        public Iterator<V> iterator() {
            return new NodeCursor<K, V, V>(nodes, NodeCursor.VALUES);
        }

        public void forEach(Consumer<? super V> action) {
            Objects.requireNonNull(action);
            nodes.forEachNode(node -> action.accept(node.value));
        }
    }

    static final class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> implements Unordered {
        private final NodeMap<K, V> nodes;

        Entries(NodeMap<K, V> nodes) {
            this.nodes = nodes;
        }

        public int size() {
            return nodes.size();
        }

        public void clear() {
            nodes.clear();
        }

        public Iterator<Map.Entry<K, V>> iterator() {
            return new NodeCursor<K, V, Map.Entry<K, V>>(nodes, NodeCursor.ENTRIES);
        }

        public boolean contains(Object entry) {
            return find(entry) != null;
        }

        public boolean remove(Object entry) {
            return nodes.removeFound(find(entry));
        }

        private Pairing<K, V> find(Object object) {
            if (!(object instanceof Map.Entry)) {
                return null;
            }
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) object;
            return nodes.findHolding(entry.getKey(), entry.getValue());
        }

        public void forEach(Consumer<? super Map.Entry<K, V>> action) {
            Objects.requireNonNull(action);
            nodes.forEachNode(node -> action.accept(node));
        }

        public boolean hidesOrder() {
            return Orders.isHidden(nodes);
        }

        public Object[] members() {
            return hidesOrder() ? ((Unordered) nodes).members() : toArray();
        }
    }
}
