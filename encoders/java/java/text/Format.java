package java.text;

import java.io.Serializable;

@SuppressWarnings("serial")
public abstract class Format implements Serializable, Cloneable {
    Format() {}

    abstract String write(Object value);

    public final String format(Object value) {
        return write(value);
    }

    public native Object clone();
}
