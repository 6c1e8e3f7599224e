package java.lang.reflect;

import satsy.Failures;
import satsy.Native;

public final class Array {
    private Array() {}

    public static Object newInstance(Class<?> itemType, int length) {
        if (itemType == null) {
            throw Failures.nullPointer();
        }
        if (length < 0) {
            throw new NegativeArraySizeException(Native.UNKNOWN_MESSAGE);
        }
        if (itemType.getName().equals("void")) {
            throw Failures.argument();
        }
        return Native.newArray(itemType, length);
    }

    public static native Object newInstance(Class<?> itemType, int... lengths);

    public static int getLength(Object array) {
        if (!array.getClass().isArray()) {
            throw Failures.argument();
        }
        return Native.arrayLength(array);
    }

    public static Object get(Object array, int index) {
        checkIndex(array, index);
        Object item = Native.arrayGet(array, index);
        return array instanceof Object[] ? item : Native.freshBox(item);
    }

    public static void set(Object array, int index, Object item) {
        if (array instanceof Object[]) {
            checkIndex(array, index);
            if (item != null && !array.getClass().getComponentType().isInstance(item)) {
                throw Failures.argument();
            }
        } else if (item == null && array.getClass().isArray()) {
            throw Failures.argument();
        } else if (get(array, index).getClass() != item.getClass()) {
            throw Native.unsupported("a reflective store that converts its item");
        }
        Native.arraySet(array, index, item);
    }

    private static void checkIndex(Object array, int index) {
        if (index >= getLength(array) | index < 0) {
            throw Failures.arrayIndex();
        }
    }
}
