package satsy;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;

/** Lets an operation that does not depend on order go through a collection that hides its own. */
public final class Orders {
    private Orders() {}

    public static boolean isHidden(Object collection) {
        return collection instanceof Unordered && ((Unordered) collection).hidesOrder();
    }

    /** The same items, in their real order if that is known. */
    @SuppressWarnings("unchecked")
    public static <E> Collection<E> any(Collection<E> items) {
        if (!isHidden(items)) {
            return items;
        }
        E[] members = (E[]) ((Unordered) items).members();
        return Arrays.asList(members);
    }

    public static RuntimeException unknown() {
        return Native.unsupported("the order of a hash table");
    }

    /** The items in any order if sorting them by these distinct keys can leave no trace of it. */
    public static <E> Collection<E> forSorting(
            Collection<E> items, Collection<?> keys, Comparator<?> order) {
        if (order != null || !isHidden(items)) {
            return items;
        }
        for (Object key : any(keys)) {
            if (!hasPlainOrder(key)) {
                return items;
            }
        }
        return any(items);
    }

    /** Whether only an equal key compares as zero with this one. */
    private static boolean hasPlainOrder(Object key) {
        return key instanceof String || key instanceof Integer || key instanceof Long
                || key instanceof Character || key instanceof Enum;
    }

    public static RuntimeException changedInUse() {
        return Native.unsupported("a collection that changes while it is gone through");
    }
}
