package java.lang;

import satsy.Native;

public class Object {
    public Object() {}

    public final Class<?> getClass() {
        return Native.classOf(this);
    }

    public boolean equals(Object other) {
        return this == other;
    }

    public int hashCode() {
        throw Native.unsupported("identity hash code");
    }

    public String toString() {
        return getClass().getName() + "@" + Integer.toHexString(hashCode());
    }

    protected Object clone() throws CloneNotSupportedException {
        if (!(this instanceof Cloneable)) {
            throw new CloneNotSupportedException(getClass().getName());
        }
        return Native.shallowCopy(this);
    }
}
