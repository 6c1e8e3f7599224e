package java.util;

@SuppressWarnings("serial")
public class LinkedHashSet<E> extends HashSet<E> {
    public LinkedHashSet() {
        this(16);
    }

    public LinkedHashSet(int capacity) {
        this(capacity, 0.75f);
    }

    public LinkedHashSet(int capacity, float loadFactor) {
        super(new LinkedHashMap<E, Object>(capacity, loadFactor));
    }

    public LinkedHashSet(Collection<? extends E> items) {
        this();
        addAll(items);
    }
}
