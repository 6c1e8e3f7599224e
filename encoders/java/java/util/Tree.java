package java.util;

import satsy.Failures;
import satsy.Native;

/**
 * A red-black tree. It takes the same shape as the JVM's, so that even a comparator that breaks its
 * contract, say by never answering zero, gives the JVM's result.
 */
final class Tree<K, V> {
    final Comparator<? super K> order;
    private Node<K, V> root;
    int size;
    int changes;

    Tree(Comparator<? super K> order) {
        this.order = order;
    }

    int compare(Object left, Object right) {
        return Items.compare(left, right, order);
    }

    void clear() {
        root = null;
        size = 0;
        changes++;
    }

    Node<K, V> find(Object key) {
        if (order == null && !(key instanceof Comparable)) {
            throw key == null ? Failures.nullPointer()
                    : new ClassCastException(Native.UNKNOWN_MESSAGE);
        }
        Node<K, V> node = root;
        while (node != null) {
            int side = Items.compare(key, node.key, order);
            if (side == 0) {
                return node;
            }
            node = side < 0 ? node.low : node.high;
        }
        return null;
    }

    /** The node with the largest key, or with the smallest. */
    Node<K, V> end(boolean isHigh) {
        return root == null ? null : root.end(isHigh);
    }

    /** The closest node above or below a key, or that of the key itself if it {@code counts}. */
    Node<K, V> nearest(Object key, boolean isAbove, boolean counts) {
        Node<K, V> best = null;
        for (Node<K, V> node = root; node != null; ) {
            int side = compare(key, node.key);
            if (side == 0 && counts) {
                return node;
            }
            boolean fits = isAbove ? side < 0 : side > 0;
            best = fits ? node : best;
            node = node.child(fits != isAbove);
        }
        return best;
    }

    /** The node of a key, or null after adding a new one with the value. */
    Node<K, V> findOrAdd(K key, V value) {
        Node<K, V> parent = null;
        int side = root == null ? compare(key, key) : 0;
        for (Node<K, V> node = root; node != null; node = side < 0 ? node.low : node.high) {
            side = Items.compare(key, node.key, order);
            if (side == 0) {
                return node;
            }
            parent = node;
        }
        Node<K, V> added = new Node<K, V>(key, value);
        if (parent == null) {
            root = added;
        } else {
            parent.adopt(side > 0, added);
        }
        size++;
        changes++;
        balanceAdded(added);
        return null;
    }

    private void balanceAdded(Node<K, V> added) {
        Node<K, V> node = added;
        node.isRed = true;
        while (isRed(node.parent)) {
            Node<K, V> parent = node.parent;
            Node<K, V> grandparent = parent.parent;
            boolean isHigh = parent == grandparent.high;
            Node<K, V> uncle = grandparent.child(!isHigh);
            grandparent.isRed = true;
            if (!isRed(uncle)) {
                Node<K, V> top = node == parent.child(isHigh) ? parent : lift(node);
                lift(top).isRed = false;
                break;
            }
            parent.isRed = false;
            uncle.isRed = false;
            node = grandparent;
        }
        root.isRed = false;
    }

    /** A node with two children stays, and takes over the entry that follows it. */
    void remove(Node<K, V> node) {
        Node<K, V> gone = node.hasTwoChildren() ? node.neighbour(true) : node;
        node.key = gone.key;
        node.value = gone.value;
        Node<K, V> child = gone.low != null ? gone.low : gone.high;
        if (child != null) {
            child.isRed = false;
        } else if (!gone.isRed) {
            balanceLacking(gone);
        }
        replace(gone, child);
        size--;
        changes++;
    }

    /** Makes up for the black node that the paths through a leaf are about to lose. */
    private void balanceLacking(Node<K, V> leaf) {
        Node<K, V> node = leaf;
        while (node != root && !node.isRed) {
            Node<K, V> parent = node.parent;
            boolean isHigh = node == parent.high;
            if (parent.child(!isHigh).isRed) {
                lift(parent.child(!isHigh)).isRed = false;
                parent.isRed = true;
            }
            Node<K, V> sibling = parent.child(!isHigh);
            if (isRed(sibling.low) || isRed(sibling.high)) {
                borrowFrom(sibling, !isHigh);
                return;
            }
            sibling.isRed = true;
            node = parent;
        }
        node.isRed = false;
    }

    private void borrowFrom(Node<K, V> sibling, boolean isHigh) {
        Node<K, V> top = isRed(sibling.child(isHigh)) ? sibling : lift(sibling.child(!isHigh));
        top.isRed = top.parent.isRed;
        lift(top);
        top.low.isRed = false;
        top.high.isRed = false;
    }

    /** Rotates a node into the place of its parent. */
    private Node<K, V> lift(Node<K, V> node) {
        Node<K, V> parent = node.parent;
        boolean isHigh = node == parent.high;
        replace(parent, node);
        parent.adopt(isHigh, node.child(!isHigh));
        node.adopt(!isHigh, parent);
        return node;
    }

    private void replace(Node<K, V> old, Node<K, V> node) {
        if (old.parent != null) {
            old.parent.adopt(old == old.parent.high, node);
            return;
        }
        root = node;
        if (node != null) {
            node.parent = null;
        }
    }

    private static boolean isRed(Node<?, ?> node) {
        return node != null && node.isRed;
    }

    /** Fills an empty tree, without comparing, from keys in order and their values, if any. */
    void fill(int count, Iterator<? extends K> keys, Iterator<? extends V> values) {
        int fullLevels = 0;
        for (int left = count + 1; left > 1; left /= 2) {
            fullLevels++;
        }
        root = build(count, fullLevels, keys, values);
        size = count;
        changes++;
    }

    private Node<K, V> build(
            int count, int fullLevels, Iterator<? extends K> keys, Iterator<? extends V> values) {
        if (count == 0) {
            return null;
        }
        Node<K, V> low = build((count - 1) / 2, fullLevels - 1, keys, values);
        Node<K, V> node = new Node<K, V>(keys.next(), null);
        if (values != null) {
            node.value = values.next();
        }
        node.isRed = fullLevels == 0;
        node.adopt(false, low);
        node.adopt(true, build(count / 2, fullLevels - 1, keys, values));
        return node;
    }

    static final class Node<K, V> extends Pairing<K, V> {
        Node<K, V> parent;
        Node<K, V> low;
        Node<K, V> high;
        boolean isRed;

        Node(K key, V value) {
            super(key, value);
        }

        Node<K, V> child(boolean isHigh) {
            return isHigh ? high : low;
        }

        boolean hasTwoChildren() {
            return low != null && high != null;
        }

        void adopt(boolean isHigh, Node<K, V> child) {
            if (isHigh) {
                high = child;
            } else {
                low = child;
            }
            if (child != null) {
                child.parent = this;
            }
        }

        Node<K, V> end(boolean isHigh) {
            Node<K, V> node = this;
            while (node.child(isHigh) != null) {
                node = node.child(isHigh);
            }
            return node;
        }

        Node<K, V> neighbour(boolean isHigh) {
            if (child(isHigh) != null) {
                return child(isHigh).end(!isHigh);
            }
            Node<K, V> node = this;
            while (node.parent != null && node == node.parent.child(isHigh)) {
                node = node.parent;
            }
            return node.parent;
        }
    }
}
