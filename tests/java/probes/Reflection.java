package probes;

import java.lang.reflect.Array;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Object, Objects, Class, Enum, System, ThreadLocal and arrays of any type. */
@SuppressWarnings("overrides")
public class Reflection {
    private enum Suit {
        CLUBS,
        HEARTS,
        SPADES
    }

    private static class Token {
        int value;

        public int hashCode() {
            return value;
        }

        Object copy() throws CloneNotSupportedException {
            return clone();
        }
    }

    private static final class CopyableToken extends Token implements Cloneable {}

    private static Object anyObject(Dice dice) {
        Object[] objects = {
            null, "a", 1, 1L, Suit.CLUBS, dice.ints(3), new long[2], new char[] {'x', 'y'},
            new String[] {"a", "b"}, new Object[] {"a", 1, null}, new int[][] {{1}, {}}
        };
        return objects[dice.between(0, objects.length - 1)];
    }

    public static String plainObjects(int seed) {
        Dice dice = new Dice(seed);
        Token token = dice.flip() ? new Token() : new CopyableToken();
        token.value = dice.anyInt();
        return Transcript.of(
                () -> token.toString(),
                () -> token.equals(token),
                () -> token.copy(),
                () -> token.equals(token.copy()),
                () -> new Object().equals(token));
    }

    public static String identityHashOrUnsupported(int seed) {
        Dice dice = new Dice(seed);
        Object object = dice.flip() ? new Object() : Suit.HEARTS;
        return "" + (object.hashCode() == object.hashCode());
    }

    public static String nullSafety(int seed) {
        Dice dice = new Dice(seed);
        String text = dice.flip() ? null : dice.text(1);
        String other = dice.flip() ? null : dice.text(1);
        Supplier<String> supplier = () -> other;
        return Transcript.of(
                () -> Objects.equals(text, other),
                () -> Objects.equals(anyObject(dice), anyObject(dice)),
                () -> Objects.deepEquals(anyObject(dice), anyObject(dice)),
                () -> Objects.hashCode(text),
                () -> Objects.hash(text, seed, other),
                () -> Objects.toString(text),
                () -> Objects.toString(text, other),
                () -> Objects.compare(text, dice.flip() ? null : "long", String::compareTo),
                () -> Objects.isNull(text),
                () -> Objects.nonNull(text),
                () -> Objects.requireNonNull(text),
                () -> Objects.requireNonNull(text, other),
                () -> Objects.requireNonNull(text, supplier),
                () -> Objects.requireNonNullElse(text, other),
                () -> Objects.requireNonNullElseGet(text, supplier));
    }

    public static String boundsChecks(int seed) {
        Dice dice = new Dice(seed);
        int from = Samples.index(dice, 3);
        int to = Samples.index(dice, 5);
        int length = Samples.index(dice, 8);
        long wide = dice.flip() ? to : dice.anyLong();
        return Transcript.of(
                () -> Objects.checkIndex(from, length),
                () -> Objects.checkIndex(wide, length),
                () -> Objects.checkFromToIndex(from, to, length),
                () -> Objects.checkFromToIndex(from, wide, length),
                () -> Objects.checkFromIndexSize(from, to, length),
                () -> Objects.checkFromIndexSize(from, wide, length));
    }

    public static String classes(int seed) {
        Dice dice = new Dice(seed);
        Class<?>[] types = {
            Object.class, String.class, Number.class, Comparable.class, Integer.TYPE, Void.TYPE,
            int[].class, Object[].class, Suit.class
        };
        Class<?> type = types[dice.between(0, types.length - 1)];
        Object object = anyObject(dice);
        return Transcript.of(
                () -> type.getName(),
                () -> type.getSimpleName(),
                () -> type.isArray(),
                () -> type.isPrimitive(),
                () -> type.isEnum(),
                () -> type.getEnumConstants(),
                () -> type.getComponentType().getName(),
                () -> type.isInstance(object),
                () -> type.isAssignableFrom(object.getClass()),
                () -> type.cast(object));
    }

    public static String enums(int seed) {
        Dice dice = new Dice(seed);
        Suit suit = Suit.values()[dice.between(0, 2)];
        return Transcript.values(
                suit.name(), suit.ordinal(), suit.toString(), suit.equals(Suit.HEARTS),
                suit.compareTo(Suit.HEARTS), suit.getDeclaringClass().getName());
    }

    public static String enumsByName(int seed) {
        Dice dice = new Dice(seed);
        String name = Samples.orNull(dice, dice.pick("CLUBS", "SPADES", "clubs", ""));
        return Transcript.of(() -> Enum.valueOf(Suit.class, name));
    }

    public static String arraysOfAnyType(int seed) {
        Dice dice = new Dice(seed);
        Object array = anyObject(dice);
        Object item = array instanceof Object[] ? anyObject(dice) : null;
        int index = dice.between(-1, 2);
        return Transcript.of(
                () -> Array.getLength(array),
                () -> Array.get(array, index),
                () -> Transcript.after(array, () -> Array.set(array, index, item)),
                () -> Transcript.after(array, () -> Array.set(array, index, Array.get(array, 0))),
                () -> Array.newInstance(array.getClass().getComponentType(), index));
    }

    public static String arrayCopies(int seed) {
        Dice dice = new Dice(seed);
        Object source = anyObject(dice);
        Object target = dice.flip() ? source : anyObject(dice);
        int from = Samples.index(dice, 1);
        int to = Samples.index(dice, 1);
        return Transcript.after(
                target,
                () -> System.arraycopy(source, from, target, to, Samples.index(dice, 2)),
                () -> System.arraycopy(source, 0, target, 0, System.lineSeparator().length()));
    }

    public static String threadLocals(int seed) {
        Dice dice = new Dice(seed);
        ThreadLocal<Integer> local =
                dice.flip() ? new ThreadLocal<>() : ThreadLocal.withInitial(dice::anyInt);
        String first = local.get() + " " + local.get();
        local.set(seed);
        Integer second = local.get();
        local.remove();
        return Transcript.values(first, second, local.get());
    }

    public static String iterables(int seed) {
        Dice dice = new Dice(seed);
        List<String> items = List.of(dice.text(2), dice.text(2));
        Iterable<String> iterable = items::iterator;
        StringBuilder seen = new StringBuilder();
        return Transcript.after(
                seen,
                () -> iterable.forEach(seen::append),
                () -> iterable.forEach(null));
    }
}
