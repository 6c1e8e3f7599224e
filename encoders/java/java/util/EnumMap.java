package java.util;

import java.io.Serializable;
import satsy.Failures;
import satsy.LenientMap;
import satsy.Native;
import satsy.Orders;

@SuppressWarnings({"serial", "unchecked", "exports"})
public class EnumMap<K extends Enum<K>, V> extends LenientMap<K, V> implements Serializable,
        Cloneable {
    final Class<K> type;

    public EnumMap(Class<K> type) {
        super(new TreeMap<K, V>((left, right) -> left.ordinal() - right.ordinal()), true);
        this.type = Objects.requireNonNull(type);
    }

    public EnumMap(EnumMap<K, ? extends V> other) {
        this(other.type);
        putAll(other);
    }

    public EnumMap(Map<K, ? extends V> other) {
        this(other instanceof EnumMap ? ((EnumMap<K, V>) other).type : typeOf(other.keySet()));
        putAll(other);
    }

    static <K extends Enum<K>> Class<K> typeOf(Collection<K> constants) {
        if (constants.isEmpty()) {
            throw Failures.argument();
        }
        return Orders.any(constants).iterator().next().getDeclaringClass();
    }

    public boolean containsKey(Object key) {
        return type.isInstance(key) && super.containsKey(key);
    }

    public V get(Object key) {
        return type.isInstance(key) ? super.get(key) : null;
    }

    public V put(K key, V value) {
        return super.put(type.cast(Objects.requireNonNull(key)), value);
    }

    public V remove(Object key) {
        return type.isInstance(key) ? super.remove(key) : null;
    }

    public EnumMap<K, V> clone() {
        if (getClass() != EnumMap.class) {
            throw Native.unsupported("cloning a subclass of EnumMap");
        }
        return new EnumMap<K, V>(this);
    }
}
