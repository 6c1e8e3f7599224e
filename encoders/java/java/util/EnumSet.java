package java.util;

import java.io.Serializable;
import satsy.Failures;
import satsy.Native;
import satsy.Orders;

@SuppressWarnings({"serial", "unchecked", "varargs"})
public abstract class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable,
        Serializable {
    final EnumMap<E, Boolean> map;

    EnumSet(Class<E> type) {
        map = new EnumMap<E, Boolean>(type);
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        return new Constants<E>(type);
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        return EnumSet.<E>holding(type, Native.enumConstants(type));
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> set) {
        EnumSet<E> others = allOf(set.map.type);
        others.removeAll(set);
        return others;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E first, E last) {
        if (first.compareTo(last) > 0) {
            throw Failures.argument();
        }
        Class<E> type = first.getDeclaringClass();
        Object[] all = Native.enumConstants(type);
        Object[] part = Arrays.copyOfRange(all, first.ordinal(), last.ordinal() + 1);
        return EnumSet.<E>holding(type, part);
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> set) {
        return set.clone();
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> items) {
        if (items instanceof EnumSet) {
            return ((EnumSet<E>) items).clone();
        }
        return EnumSet.<E>holding(EnumMap.<E>typeOf(items), Orders.any(items).toArray());
    }

    public static <E extends Enum<E>> EnumSet<E> of(E item) {
        return EnumSet.<E>starting(item, new Object[0]);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2) {
        return EnumSet.<E>starting(e1, new Object[] {e2});
    }

    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3) {
        return EnumSet.<E>starting(e1, new Object[] {e2, e3});
    }

    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3, E e4) {
        return EnumSet.<E>starting(e1, new Object[] {e2, e3, e4});
    }

    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3, E e4, E e5) {
        return EnumSet.<E>starting(e1, new Object[] {e2, e3, e4, e5});
    }

    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        return EnumSet.<E>starting(first, rest);
    }

    private static <E extends Enum<E>> EnumSet<E> starting(E first, Object[] rest) {
        EnumSet<E> set = EnumSet.<E>holding(first.getDeclaringClass(), rest);
        set.add(first);
        return set;
    }

    private static <E extends Enum<E>> EnumSet<E> holding(Class<E> type, Object[] items) {
        EnumSet<E> set = new Constants<E>(type);
        for (Object item : items) {
            set.add((E) item);
        }
        return set;
    }

    public EnumSet<E> clone() {
        return EnumSet.<E>holding(map.type, toArray());
    }

    private static final class Constants<E extends Enum<E>> extends EnumSet<E> {
        Constants(Class<E> type) {
            super(type);
        }

        public int size() {
            return map.size();
        }

        public Iterator<E> iterator() {
            return map.keySet().iterator();
        }

        public boolean contains(Object item) {
            return map.containsKey(item);
        }

        public boolean add(E item) {
            return map.put(item, true) == null;
        }

        public boolean addAll(Collection<? extends E> items) {
            return super.addAll(Orders.any(items));
        }

        public boolean remove(Object item) {
            return map.remove(item) != null;
        }
    }
}
