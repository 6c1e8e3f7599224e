package java.util;

import satsy.Failures;

/** What {@code Set.of} makes. Its order in the JVM changes from run to run. */
@SuppressWarnings("serial")
final class ImmutableSet<E> extends ReadOnlySet<E> {
    private static final Set<Object> EMPTY = new ImmutableSet<Object>(new HashSet<Object>());

    private ImmutableSet(Set<E> set) {
        super(set);
    }

    @SuppressWarnings("unchecked")
    static <E> Set<E> holding(Object[] items) {
        if (items.length == 0) {
            return (Set<E>) EMPTY;
        }
        HashSet<E> set = new HashSet<E>();
        set.map.isOrderLost = true;
        for (Object item : items) {
            if (!set.add((E) Objects.requireNonNull(item))) {
                throw Failures.argument();
            }
        }
        return new ImmutableSet<E>(set);
    }

    public boolean contains(Object item) {
        return items.contains(Objects.requireNonNull(item));
    }
}
