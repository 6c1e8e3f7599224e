package satsy;

import java.util.Arrays;
import java.util.Collection;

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
}
