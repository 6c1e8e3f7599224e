package java.lang;

import java.io.PrintStream;
import satsy.Failures;
import satsy.Native;

public final class System {
    public static final PrintStream out = new Console();
    public static final PrintStream err = new Console();

    private System() {}

    private static final class Console extends PrintStream {}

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

    public static native long currentTimeMillis();

    public static native long nanoTime();

    public static native int identityHashCode(Object object);

    public static native String getProperty(String name);

    public static native String getProperty(String name, String fallback);

    public static native String getenv(String name);

    public static native void exit(int status);
}
