package java.util;

import satsy.ForwardingSet;

/** The keys of a map, as a set that can also be added to. */
@SuppressWarnings("serial")
final class SetOverMap<E> extends ForwardingSet<E> {
    private final Map<E, Boolean> map;

    SetOverMap(Map<E, Boolean> map) {
        super(map.keySet());
        this.map = map;
    }

    public boolean add(E item) {
        return map.put(item, true) == null;
    }

    public boolean addAll(Collection<? extends E> others) {
        boolean changed = false;
        for (E item : others) {
            changed |= add(item);
        }
        return changed;
    }
}
