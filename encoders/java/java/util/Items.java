package java.util;

import satsy.Failures;
import satsy.Native;

/** Small operations that several collections share. */
@SuppressWarnings("unchecked")
final class Items {
    private Items() {}

    /** Compares in natural order when {@code order} is null. */
    static int compare(Object left, Object right, Comparator<?> order) {
        if (order == null) {
            return ((Comparable<Object>) left).compareTo(right);
        }
        return ((Comparator<Object>) order).compare(left, right);
    }

    /** A new array, cut or padded to the length, that can hold any object. */
    static Object[] copy(Object[] items, int length) {
        Object[] copy = new Object[length];
        Native.arrayCopy(items, 0, copy, 0, length < items.length ? length : items.length);
        return copy;
    }

    static Object[] of(Collection<?> collection) {
        Object[] items = collection.toArray();
        return copy(items, items.length);
    }

    /** Puts the items in {@code target} if they fit, and else in a new array of its type. */
    static <T> T[] into(T[] target, Object[] items, int count) {
        T[] result = target.length < count ? (T[]) ArrayRanges.newLike(target, count) : target;
        Native.arrayCopy(items, 0, result, 0, count);
        if (count < result.length) {
            result[count] = null;
        }
        return result;
    }

    static <E> void overwrite(List<E> list, Object[] items) {
        ListIterator<E> places = list.listIterator();
        for (Object item : items) {
            places.next();
            places.set((E) item);
        }
    }

    static boolean maps(Map<?, ?> map, Object key, Object value) {
        Object found = map.get(key);
        return Objects.equals(found, value) && (found != null || map.containsKey(key));
    }

    static <K, V> V putOrRemove(Map<K, V> map, K key, V value) {
        if (value == null) {
            map.remove(key);
        } else {
            map.put(key, value);
        }
        return value;
    }

    static boolean sameEntry(Object key, Object value, Object other) {
        if (!(other instanceof Map.Entry)) {
            return false;
        }
        Map.Entry<?, ?> entry = (Map.Entry<?, ?>) other;
        return Objects.equals(key, entry.getKey()) && Objects.equals(value, entry.getValue());
    }

    static void checkIndex(int index, int size) {
        if (index < 0 | index >= size) {
            throw Failures.index();
        }
    }

    /** A position lies between items, so it may equal the size. */
    static void checkPosition(int position, int size) {
        if (position < 0 | position > size) {
            throw Failures.index();
        }
    }

    static void checkUnchanged(int changes, int expected) {
        if (changes != expected) {
            throw new ConcurrentModificationException();
        }
    }

    static NoSuchElementException missing() {
        return new NoSuchElementException(Native.UNKNOWN_MESSAGE);
    }

    static UnsupportedOperationException readOnly() {
        return new UnsupportedOperationException(Native.UNKNOWN_MESSAGE);
    }

    /** For collections that hold no null, so that null can stand for no item. */
    static <E> E present(E item) {
        if (item == null) {
            throw new NoSuchElementException();
        }
        return item;
    }
}
