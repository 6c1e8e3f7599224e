package java.lang;

import java.io.Serializable;
import satsy.Failures;
import satsy.Native;

@SuppressWarnings("serial")
public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    // The front end sets both before a constant's own constructor runs.
    String name;
    int ordinal;

    Enum() {}

    /** Never called, but javac insists on it when it checks an enum among the models. */
    protected Enum(String name, int ordinal) {}

    public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        T[] constants = type.getEnumConstants();
        if (constants == null) {
            throw Failures.argument();
        }
        for (T constant : constants) {
            if (name.equals(constant.name())) {
                return constant;
            }
        }
        throw name == null ? Failures.nullPointer() : Failures.argument();
    }

    public final String name() {
        return name;
    }

    public final int ordinal() {
        return ordinal;
    }

    public String toString() {
        return name;
    }

    public final boolean equals(Object other) {
        return this == other;
    }

    public final int hashCode() {
        throw Native.unsupported("identity hash code");
    }

    public final int compareTo(E other) {
        Enum<E> constant = other;
        if (constant.getDeclaringClass() != getDeclaringClass()) {
            throw new ClassCastException();
        }
        return ordinal - constant.ordinal;
    }

    @SuppressWarnings("unchecked")
    public final Class<E> getDeclaringClass() {
        Class<?> type = getClass();
        if (Native.simpleClassName(type).isEmpty()) {
            throw Native.unsupported("the class of an enum constant with a body");
        }
        return (Class<E>) type;
    }

    protected final native Object clone() throws CloneNotSupportedException;
}
