package java.lang;

import java.io.Serializable;
import satsy.Failures;
import satsy.Native;

@SuppressWarnings("serial")
public final class Class<T> implements Serializable {
    private Class() {}

    public String getName() {
        return Native.className(this);
    }

    public String getSimpleName() {
        return Native.simpleClassName(this);
    }

    public Class<?> getComponentType() {
        return Native.itemType(this);
    }

    public boolean isArray() {
        return Native.itemType(this) != null;
    }

    public boolean isPrimitive() {
        return !Native.isSubclass(this, Object.class);
    }

    public boolean isInstance(Object object) {
        return object != null && Native.isSubclass(Native.classOf(object), this);
    }

    public boolean isAssignableFrom(Class<?> type) {
        if (type == null) {
            throw Failures.nullPointer();
        }
        return Native.isSubclass(type, this);
    }

    @SuppressWarnings("unchecked")
    public T cast(Object object) {
        if (object != null && !isInstance(object)) {
            throw new ClassCastException(Native.UNKNOWN_MESSAGE);
        }
        return (T) object;
    }

    public boolean isEnum() {
        return Native.enumConstants(this) != null;
    }

    @SuppressWarnings("unchecked")
    public T[] getEnumConstants() {
        return (T[]) Native.enumConstants(this);
    }

    public native String toString();
}
