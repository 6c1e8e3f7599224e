package oracle;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;

/** Every public static function of plain values in a folder, on seeded random arguments. */
final class DrawnArguments {
    private static final int CALLS_PER_FUNCTION = 8;
    private static final String[] TEXTS = {
        "", " ", "a", "b", "ab", "abc", "ABC", "abcabc", "a,b,,c", ",", "Hello World", " a  bc ",
        "susie@mail.com", "0", "42", "-17", "3.50", "1e3", "0x1F", "true", "a\tb\r\n", "(a[b]c)",
        "<b>\"x\" & 'y'</b>", "java.util.Map$Entry", "snake_case-camelCase", "12/25/2026", "%s=%d",
        "\u00c9clair stra\u00dfe", "\u4e2d\ud83d\ude00"
    };
    private static final long[] EDGES = {
        -1, 16, 100, 255, 2026, Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MAX_VALUE
    };
    private static final double[] DOUBLES = {
        0.0, -0.0, 1, 0.1, -2.5, 1234.5678, 1e10, 1e-7, Double.NaN, Double.POSITIVE_INFINITY
    };

    private final Random random;

    private DrawnArguments(Method method) {
        random = new Random(method.toString().hashCode());
    }

    static void offer(Path folder, Workshop workshop, Oracle oracle)
            throws IOException, ReflectiveOperationException {
        List<Path> sources = Workshop.sourcesIn(folder);
        Map<Path, Class<?>> classes = workshop.build(sources);
        for (Path file : sources) {
            if (!classes.containsKey(file)) {
                oracle.leaveOut("a whole file: javac rejects it");
                continue;
            }
            for (Method method : Workshop.publicStaticMethods(classes.get(file))) {
                new DrawnArguments(method).offerCalls(file, method, oracle);
            }
        }
    }

    private void offerCalls(Path file, Method method, Oracle oracle) {
        List<Supplier<Object>> sources =
                Arrays.stream(method.getGenericParameterTypes()).map(this::source).toList();
        if (sources.isEmpty() || sources.contains(null)) {
            oracle.leaveOut("a whole function: it takes nothing, or no plain values");
            return;
        }
        for (int i = 0; i < CALLS_PER_FUNCTION; i++) {
            oracle.ask(file, new Call(method, sources.stream().map(Supplier::get).toArray()));
        }
    }

    /** Draws values of a type, or is null if the type is not plain. */
    private Supplier<Object> source(Type type) {
        Supplier<Object> values = Json.itemType(type) == null ? scalars(type) : sequences(type);
        if (values == null || erasure(type).isPrimitive()) {
            return values;
        }
        return () -> random.nextInt(15) == 0 ? null : values.get();
    }

    private Supplier<Object> sequences(Type type) {
        Supplier<Object> items = source(Json.itemType(type));
        return items == null ? null : () -> {
            Object array = Array.newInstance(erasure(Json.itemType(type)), random.nextInt(6));
            for (int i = 0; i < Array.getLength(array); i++) {
                Array.set(array, i, items.get());
            }
            return erasure(type).isArray()
                    ? array : new ArrayList<>(Arrays.asList((Object[]) array));
        };
    }

    private Supplier<Object> scalars(Type type) {
        return switch (erasure(type).getSimpleName()) {
            case "boolean", "Boolean" -> random::nextBoolean;
            case "char", "Character" -> () -> "abcA ,0\n\u00e9".charAt(random.nextInt(9));
            case "byte", "Byte" -> () -> (byte) integer();
            case "short", "Short" -> () -> (short) integer();
            case "int", "Integer", "Number" -> () -> (int) integer();
            case "long", "Long" -> this::integer;
            case "float", "Float" -> () -> (float) DOUBLES[random.nextInt(DOUBLES.length)];
            case "double", "Double" -> () -> DOUBLES[random.nextInt(DOUBLES.length)];
            case "String", "CharSequence", "Comparable" -> this::text;
            case "Object" -> () -> random.nextBoolean() ? text() : (Object) (int) integer();
            default -> null;
        };
    }

    private long integer() {
        return random.nextInt(8) == 0 ? EDGES[random.nextInt(EDGES.length)] : random.nextInt(7);
    }

    private String text() {
        return TEXTS[random.nextInt(TEXTS.length)];
    }

    private static Class<?> erasure(Type type) {
        if (type instanceof Class<?> plain) {
            return plain;
        } else if (type instanceof ParameterizedType generic) {
            return erasure(generic.getRawType());
        } else if (type instanceof TypeVariable<?> variable) {
            return erasure(variable.getBounds()[0]);
        } else if (type instanceof WildcardType wildcard) {
            return erasure(wildcard.getUpperBounds()[0]);
        }
        return erasure(Json.itemType(type)).arrayType();
    }
}
