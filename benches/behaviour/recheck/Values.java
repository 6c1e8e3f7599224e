package recheck;

import java.io.BufferedReader;
import java.io.StringReader;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the JSON that {@code inputs.rs} draws as the types of parameters, and writes results. */
final class Values {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[\\[\\]]|[^,\\[\\]]+");

    private final Deque<String> tokens = new ArrayDeque<>();

    Values(String array) {
        TOKEN.matcher(array).results().skip(1).forEach(token -> tokens.add(token.group()));
    }

    Object next(Type type) {
        String token = tokens.remove();
        if (type instanceof ParameterizedType list) {
            return items(list.getActualTypeArguments()[0]);
        }
        Class<?> plain = (Class<?>) type;
        if (!plain.isArray()) {
            return scalar(plain.getSimpleName(), token.replace("\"", "").replace("\\n", "\n"));
        }
        List<Object> items = items(plain.getComponentType());
        Object array = Array.newInstance(plain.getComponentType(), items.size());
        IntStream.range(0, items.size()).forEach(index -> Array.set(array, index, items.get(index)));
        return array;
    }

    private List<Object> items(Type type) {
        var items = new ArrayList<Object>();
        while (!tokens.element().equals("]")) {
            items.add(next(type));
        }
        tokens.remove();
        return items;
    }

    private static Object scalar(String type, String text) {
        return switch (type) {
            case "int", "Integer" -> Integer.valueOf(text);
            case "long", "Long" -> Long.valueOf(text);
            case "double", "Double" -> Double.valueOf(text);
            case "float", "Float" -> Float.valueOf(text);
            case "boolean", "Boolean" -> Boolean.valueOf(text);
            case "char", "Character" -> text.charAt(0);
            case "BigInteger" -> new BigInteger(text);
            case "String" -> text;
            case "StringBuilder" -> new StringBuilder(text);
            case "Scanner" -> new Scanner(text);
            case "BufferedReader" -> new BufferedReader(new StringReader(text));
            default -> throw new IllegalArgumentException(type);
        };
    }

    static String json(Object value) {
        if (value instanceof Map<?, ?> map) {
            return json(map.entrySet());
        } else if (value instanceof Map.Entry<?, ?> entry) {
            return array(Stream.of(json(entry.getKey()), json(entry.getValue())));
        } else if (value instanceof Collection<?> items) {
            Stream<String> written = items.stream().map(Values::json);
            return array(items instanceof Set ? written.sorted() : written);
        } else if (value != null && value.getClass().isArray()) {
            return array(IntStream.range(0, Array.getLength(value)).mapToObj(at -> json(Array.get(value, at))));
        }
        if (value instanceof Enumeration<?> items) {
            return json(Collections.list(items));
        } else if (value != null && value.getClass().getClassLoader() != null && !(value instanceof Enum)) {
            return fields(value);
        }
        boolean isFinite = value instanceof Number number && Double.isFinite(number.doubleValue());
        return isFinite || value == null || value instanceof Boolean ? "" + value : quoted("" + value);
    }

    /** An object of the program's own is its state, since its text may be only its address. */
    private static String fields(Object object) {
        var values = new ArrayList<String>();
        for (Field field : object.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                field.setAccessible(true);
                try {
                    values.add(json(field.get(object)));
                } catch (IllegalAccessException hidden) {
                    throw new IllegalArgumentException(hidden);
                }
            }
        }
        return array(values.stream());
    }

    private static String array(Stream<String> items) {
        return items.collect(Collectors.joining(",", "[", "]"));
    }

    private static String quoted(String text) {
        return text.chars().mapToObj("\\u%04x"::formatted).collect(Collectors.joining("", "\"", "\""));
    }
}
