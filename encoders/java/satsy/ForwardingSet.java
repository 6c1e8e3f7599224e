package satsy;

import java.util.Set;

@SuppressWarnings("serial")
public class ForwardingSet<E> extends ForwardingCollection<E> implements Set<E>, Unordered {
    public ForwardingSet(Set<E> set) {
        super(set);
    }

    public boolean equals(Object other) {
        return other == this || items.equals(other);
    }

    public int hashCode() {
        return items.hashCode();
    }

    public boolean hidesOrder() {
        return Orders.isHidden(items);
    }

    public Object[] members() {
        return Orders.any(items).toArray();
    }
}
