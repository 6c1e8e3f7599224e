package java.util;

import satsy.Failures;
import satsy.ForwardingCollection;
import satsy.ForwardingSet;
import satsy.Orders;
import satsy.Searchable;

@Searchable
@SuppressWarnings({"rawtypes", "unchecked"})
public class Collections {
    public static final List EMPTY_LIST = new Repetition.Tiny<Object>(0, null);
    public static final Set EMPTY_SET = new TinySet<Object>(EMPTY_LIST);
    public static final Map EMPTY_MAP = new TinyMap<Object, Object>(EMPTY_LIST);

    private Collections() {}

    /** Sorts a list into ascending order. */
    public static <T extends Comparable<? super T>> void sort(List<T> list) {
        list.sort(null);
    }

    /** Sorts a list by a comparator, keeping equal items in order. */
    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        list.sort(order);
    }

    /** Finds a key in a sorted list, or gives -1 minus the index where it belongs. */
    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return binarySearch((List<T>) list, key, null);
    }

    /** Finds a key in a list that is sorted by a comparator. */
    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        return ArrayRanges.search(list.toArray(), 0, list.size(), key, order);
    }

    /** Reverses the order of the items in a list. */
    public static void reverse(List<?> list) {
        for (int low = 0, high = list.size() - 1; low < high; low++, high--) {
            swap(list, low, high);
        }
    }

    /** Exchanges the items at two indexes. */
    public static void swap(List<?> list, int first, int second) {
        List<Object> items = (List<Object>) list;
        items.set(first, items.set(second, items.get(first)));
    }

    /** Moves each item of a list to the right by a distance, wrapping around. */
    public static void rotate(List<?> list, int distance) {
        int size = list.size();
        int shift = size == 0 ? 0 : Math.floorMod(distance, size);
        if (shift == 0) {
            return;
        }
        Object[] items = list.toArray();
        for (int i = 0; i < size; i++) {
            ((List<Object>) list).set((i + shift) % size, items[i]);
        }
    }

    public static native void shuffle(List<?> list);

    /** Puts the items of a list in an order drawn from a source of random numbers. */
    public static void shuffle(List<?> list, Random random) {
        for (int left = list.size(); left > 1; left--) {
            swap(list, left - 1, random.nextInt(left));
        }
    }

    /** Sets every item of a list to a value. */
    public static <T> void fill(List<? super T> list, T value) {
        for (int i = 0; i < list.size(); i++) {
            list.set(i, value);
        }
    }

    /** Overwrites the start of one list with the items of another. */
    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) {
            throw Failures.index();
        }
        for (int i = 0; i < source.size(); i++) {
            target.set(i, source.get(i));
        }
    }

    /** Replaces every occurrence of an item in a list. */
    public static <T> boolean replaceAll(List<T> list, T old, T replacement) {
        boolean changed = false;
        for (int i = 0; i < list.size(); i++) {
            if (Objects.equals(old, list.get(i))) {
                list.set(i, replacement);
                changed = true;
            }
        }
        return changed;
    }

    /** Finds the smallest item. */
    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> items) {
        return (T) extreme(items, null, false);
    }

    /** Finds the smallest item by a comparator. */
    public static <T> T min(Collection<? extends T> items, Comparator<? super T> order) {
        return (T) extreme(items, order, false);
    }

    /** Finds the largest item. */
    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> items) {
        return (T) extreme(items, null, true);
    }

    /** Finds the largest item by a comparator. */
    public static <T> T max(Collection<? extends T> items, Comparator<? super T> order) {
        return (T) extreme(items, order, true);
    }

    private static Object extreme(Collection<?> items, Comparator<?> order, boolean isLargest) {
        Iterator<?> rest = Orders.forSorting(items, items, order).iterator();
        Object best = rest.next();
        while (rest.hasNext()) {
            Object item = rest.next();
            int side = Items.compare(item, best, order);
            if (isLargest ? side > 0 : side < 0) {
                best = item;
            }
        }
        return best;
    }

    /** Counts how often an item occurs. */
    public static int frequency(Collection<?> items, Object item) {
        int count = 0;
        for (Object member : Orders.any(items)) {
            if (item == null ? member == null : item.equals(member)) {
                count++;
            }
        }
        return count;
    }

    /** Tells whether two collections have no item in common. */
    public static boolean disjoint(Collection<?> left, Collection<?> right) {
        // Which side is asked shows when it refuses null, or has its own idea of what is equal.
        boolean asksLeft = left instanceof Set || !(right instanceof Set)
                && left.size() > right.size();
        if (!(left instanceof Set || right instanceof Set) && (left.isEmpty() || right.isEmpty())) {
            return true;
        }
        Collection<?> asked = asksLeft ? left : right;
        Collection<?> offered = asksLeft ? right : left;
        for (Object item : Orders.any(offered)) {
            if (asked.contains(item)) {
                return false;
            }
        }
        return true;
    }

    /** Finds the index at which one list first occurs in another, or -1. */
    public static int indexOfSubList(List<?> list, List<?> part) {
        for (int start = 0; start <= list.size() - part.size(); start++) {
            if (occursAt(list, part, start)) {
                return start;
            }
        }
        return -1;
    }

    /** Finds the index at which one list last occurs in another, or -1. */
    public static int lastIndexOfSubList(List<?> list, List<?> part) {
        for (int start = list.size() - part.size(); start >= 0; start--) {
            if (occursAt(list, part, start)) {
                return start;
            }
        }
        return -1;
    }

    private static boolean occursAt(List<?> list, List<?> part, int start) {
        for (int i = 0; i < part.size(); i++) {
            if (!Objects.equals(part.get(i), list.get(start + i))) {
                return false;
            }
        }
        return true;
    }

    /** Adds the given items to a collection. */
    @SafeVarargs
    public static <T> boolean addAll(Collection<? super T> target, T... items) {
        boolean changed = false;
        for (T item : items) {
            changed |= target.add(item);
        }
        return changed;
    }

    /** Makes a list that repeats an item so many times. */
    public static <T> List<T> nCopies(int count, T item) {
        if (count < 0) {
            throw Failures.argument();
        }
        return new Repetition<T>(count, item);
    }

    /** Gives the empty list. */
    public static final <T> List<T> emptyList() {
        return (List<T>) EMPTY_LIST;
    }

    /** Gives the empty set. */
    public static final <T> Set<T> emptySet() {
        return (Set<T>) EMPTY_SET;
    }

    /** Gives the empty map. */
    public static final <K, V> Map<K, V> emptyMap() {
        return (Map<K, V>) EMPTY_MAP;
    }

    /** Gives an iterator over nothing. */
    public static <T> Iterator<T> emptyIterator() {
        return Collections.<T>emptyList().iterator();
    }

    /** Gives a list iterator over nothing. */
    public static <T> ListIterator<T> emptyListIterator() {
        return Collections.<T>emptyList().listIterator();
    }

    /** Gives an enumeration of nothing. */
    public static <T> Enumeration<T> emptyEnumeration() {
        return enumeration(Collections.<T>emptyList());
    }

    /** Makes a list of one item. */
    public static <T> List<T> singletonList(T item) {
        return new Repetition.Tiny<T>(1, item);
    }

    /** Makes a set of one item. */
    public static <T> Set<T> singleton(T item) {
        return new TinySet<T>(singletonList(item));
    }

    /** Makes a map of one entry. */
    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        Map.Entry<K, V> entry = new AbstractMap.SimpleImmutableEntry<K, V>(key, value);
        return new TinyMap<K, V>(singletonList(entry));
    }

    /** Views a collection in a way that allows no change. */
    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> items) {
        return items instanceof ReadOnlyCollection ? (Collection<T>) items
                : new ReadOnlyCollection<T>(items);
    }

    /** Views a list in a way that allows no change. */
    public static <T> List<T> unmodifiableList(List<? extends T> list) {
        if (list instanceof ReadOnlyList && !(list instanceof ImmutableList)) {
            return (List<T>) list;
        }
        return ReadOnlyList.over(list);
    }

    /** Views a set in a way that allows no change. */
    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) {
        return set.getClass() == ReadOnlySet.class ? (Set<T>) set : new ReadOnlySet<T>(set);
    }

    /** Views a map in a way that allows no change. */
    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
        return map.getClass() == ReadOnlyMap.class ? (Map<K, V>) map : new ReadOnlyMap<K, V>(map);
    }

    /** Views a collection in a way that threads can share. */
    public static <T> Collection<T> synchronizedCollection(Collection<T> items) {
        return new ForwardingCollection<T>(items);
    }

    /** Views a list in a way that threads can share. */
    public static <T> List<T> synchronizedList(List<T> list) {
        return ForwardingList.of(list);
    }

    /** Views a set in a way that threads can share. */
    public static <T> Set<T> synchronizedSet(Set<T> set) {
        return new ForwardingSet<T>(set);
    }

    /** Views a map in a way that threads can share. */
    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) {
        return new ForwardingMap<K, V>(map);
    }

    /** Makes a set that keeps its items as the keys of an empty map. */
    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) {
            throw Failures.argument();
        }
        return new SetOverMap<E>(map);
    }

    /** Gives the comparator for descending order. */
    public static <T> Comparator<T> reverseOrder() {
        return NaturalOrder.descending();
    }

    /** Gives the comparator that orders the other way round. */
    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        if (order == null) {
            return reverseOrder();
        }
        boolean knowsReverse = order instanceof NaturalOrder || order instanceof ReversedOrder;
        return knowsReverse ? order.reversed() : new ReversedOrder<T>(order);
    }

    /** Goes through a collection as an enumeration. */
    public static <T> Enumeration<T> enumeration(Collection<T> items) {
        Iterator<T> rest = items.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() {
                return rest.hasNext();
            }

            public T nextElement() {
                return rest.next();
            }
        };
    }

    /** Gathers what is left of an enumeration in a list. */
    public static <T> ArrayList<T> list(Enumeration<T> items) {
        ArrayList<T> list = new ArrayList<T>();
        while (items.hasMoreElements()) {
            list.add(items.nextElement());
        }
        return list;
    }
}
