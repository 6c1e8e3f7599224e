package java.lang;

import satsy.Failures;
import satsy.Native;

public final class System {
    private System() {}

    public static void arraycopy(Object source, int from, Object target, int to, int count) {
        if (source == null || target == null) {
            throw Failures.nullPointer();
        }
        Class<?> given = Native.itemType(Native.classOf(source));
        Class<?> taken = Native.itemType(Native.classOf(target));
        if (given == null
                || given != taken && !(source instanceof Object[] && target instanceof Object[])) {
            throw new ArrayStoreException(Native.UNKNOWN_MESSAGE);
        }
        if (from < 0 | to < 0 | count < 0
                | count > Native.arrayLength(source) - from
                | count > Native.arrayLength(target) - to) {
            throw Failures.arrayIndex();
        }
        Native.arrayCopy(source, from, target, to, count);
    }

    public static String lineSeparator() {
        return "\n";
    }
}
