package satsy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * What the front end calls by name: to make arguments from plain values, and to take results
 * apart. A map is passed as its keys and values in turn.
 */
final class Bridge {
    private Bridge() {}

    static Object newArrays(Class<?> itemType, int[] lengths) {
        for (int length : lengths) {
            if (length < 0) {
                throw new NegativeArraySizeException(Native.UNKNOWN_MESSAGE);
            }
        }
        return nested(itemType, lengths, 0);
    }

    private static Object nested(Class<?> itemType, int[] lengths, int depth) {
        Object array = Native.newArray(itemType, lengths[depth]);
        for (int index = 0; depth + 1 < lengths.length && index < lengths[depth]; index++) {
            Native.arraySet(array, index, nested(Native.itemType(itemType), lengths, depth + 1));
        }
        return array;
    }

    private static Collection<Object> filled(Collection<Object> collection, Object[] items) {
        for (Object item : items) {
            collection.add(item);
        }
        return collection;
    }

    private static Object filled(Map<Object, Object> map, Object[] parts) {
        for (int index = 0; index < parts.length; index += 2) {
            map.put(parts[index], parts[index + 1]);
        }
        return map;
    }

    static Object newArrayList(Object[] items) {
        return filled(new ArrayList<Object>(), items);
    }

    static Object newLinkedList(Object[] items) {
        return filled(new LinkedList<Object>(), items);
    }

    static Object newArrayDeque(Object[] items) {
        return filled(new ArrayDeque<Object>(), items);
    }

    static Object newPriorityQueue(Object[] items) {
        return filled(new PriorityQueue<Object>(), items);
    }

    static Object newStack(Object[] items) {
        return filled(new Stack<Object>(), items);
    }

    static Object newVector(Object[] items) {
        return filled(new Vector<Object>(), items);
    }

    static Object newHashSet(Object[] items) {
        return filled(new HashSet<Object>(), items);
    }

    static Object newLinkedHashSet(Object[] items) {
        return filled(new LinkedHashSet<Object>(), items);
    }

    static Object newTreeSet(Object[] items) {
        return filled(new TreeSet<Object>(), items);
    }

    static Object newHashMap(Object[] parts) {
        return filled(new HashMap<Object, Object>(), parts);
    }

    static Object newLinkedHashMap(Object[] parts) {
        return filled(new LinkedHashMap<Object, Object>(), parts);
    }

    static Object newTreeMap(Object[] parts) {
        return filled(new TreeMap<Object, Object>(), parts);
    }

    static Object newIterator(Object[] items) {
        return filled(new ArrayList<Object>(), items).iterator();
    }

    static Object newStream(Object[] items) {
        return Arrays.stream(items);
    }

    static Object newIntStream(int[] items) {
        return Arrays.stream(items);
    }

    static Object newLongStream(long[] items) {
        return Arrays.stream(items);
    }

    static Object newDoubleStream(double[] items) {
        return Arrays.stream(items);
    }

    static Object newStringBuilder(String text) {
        return new StringBuilder(text);
    }

    static Object newStringBuffer(String text) {
        return new StringBuffer(text);
    }

    static Object newBigInteger(String text) {
        return new BigInteger(text);
    }

    static Object newBigDecimal(String text) {
        return new BigDecimal(text);
    }

    static Object newOptional(Object value) {
        return Optional.ofNullable(value);
    }

    static Object text(Object value) {
        return value.toString();
    }

    static Object message(Throwable thrown) {
        return thrown.getMessage();
    }

    static Object[] iterated(Iterator<?> iterator) {
        ArrayList<Object> items = new ArrayList<>();
        while (iterator.hasNext()) {
            items.add(iterator.next());
        }
        return items.toArray();
    }

    static Object enumerated(Enumeration<?> source) {
        ArrayList<Object> items = new ArrayList<>();
        while (source.hasMoreElements()) {
            items.add(source.nextElement());
        }
        return items.toArray();
    }

    static Object items(Iterable<?> source) {
        return iterated(source.iterator());
    }

    static Object members(Iterable<?> set) {
        return set instanceof Unordered any && any.hidesOrder() ? any.members() : items(set);
    }

    static Object entries(Map<?, ?> map) {
        return map instanceof Unordered any && any.hidesOrder() ? any.members() : items(map.entrySet());
    }

    static Object pair(Map.Entry<?, ?> entry) {
        return new Object[] {entry.getKey(), entry.getValue()};
    }

    static Object streamed(Stream<?> stream) {
        return stream.toArray();
    }

    static Object streamedInts(IntStream stream) {
        return stream.toArray();
    }

    static Object streamedLongs(LongStream stream) {
        return stream.toArray();
    }

    static Object streamedDoubles(DoubleStream stream) {
        return stream.toArray();
    }

    static Object present(Optional<?> optional) {
        return optional.orElse(null);
    }

    static Object presentInt(OptionalInt optional) {
        return optional.isPresent() ? optional.getAsInt() : null;
    }

    static Object presentLong(OptionalLong optional) {
        return optional.isPresent() ? optional.getAsLong() : null;
    }

    static Object presentDouble(OptionalDouble optional) {
        return optional.isPresent() ? optional.getAsDouble() : null;
    }
}
