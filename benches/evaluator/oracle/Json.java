package oracle;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Writes plain values as JSON, the way satsy reads and prints them. */
final class Json {
    /** What a JSON scalar means where the parameter's type, such as Object, does not say. */
    private static final Set<Class<?>> SELF_DESCRIBING =
            Set.of(String.class, Integer.class, Double.class, Boolean.class);
    private static final Set<Class<?>> OTHER_SCALARS =
            Set.of(Character.class, Byte.class, Short.class, Long.class, Float.class);

    private Json() { }

    static String argument(Object value, Type declared) throws LeftOut {
        if (!survives(value, declared)) {
            throw new LeftOut("an argument is no plain value");
        }
        return write(value, true);
    }

    static String result(Object value) throws LeftOut {
        return write(value, false);
    }

    /** Satsy reads NaN and the infinities as bare words, and prints them as strings. */
    private static String write(Object value, boolean isArgument) throws LeftOut {
        if (value instanceof Float || value instanceof Double) {
            double number = ((Number) value).doubleValue();
            return isArgument || Double.isFinite(number) ? "" + number : quote("" + number);
        } else if (value instanceof CharSequence || value instanceof Character) {
            return text(value.toString());
        } else if (value == null || isScalar(value.getClass())) {
            return "" + value;
        } else if (value instanceof Map<?, ?> map) {
            return object(map);
        } else if (isSequence(value)) {
            StringJoiner array = new StringJoiner(",", "[", "]");
            for (Object item : items(value)) {
                array.add(write(item, isArgument));
            }
            return array.toString();
        }
        throw new LeftOut("the result is no plain value");
    }

    static boolean holdsFloats(Object value) {
        return value instanceof Float || items(value).stream().anyMatch(Json::holdsFloats);
    }

    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char unit : text.toCharArray()) {
            boolean safe = unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\';
            quoted.append(safe ? "" + unit : String.format("\\u%04x", (int) unit));
        }
        return quoted.append('"').toString();
    }

    static boolean isSequence(Object value) {
        return value instanceof List || value != null && value.getClass().isArray();
    }

    private static boolean isScalar(Class<?> type) {
        return SELF_DESCRIBING.contains(type) || OTHER_SCALARS.contains(type);
    }

    /** The declared type of the items of an array or a list, or null for any other type. */
    static Type itemType(Type type) {
        if (type instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        } else if (type instanceof ParameterizedType generic) {
            boolean isList = List.of(List.class, Collection.class, Iterable.class)
                    .contains(generic.getRawType());
            return isList ? generic.getActualTypeArguments()[0] : null;
        }
        return type instanceof Class<?> plain ? plain.getComponentType() : null;
    }

    /** Whether the value's JSON, read back as the declared type, is the same value. */
    private static boolean survives(Object value, Type declared) {
        if (value == null || declared instanceof Class<?> plain && plain.isPrimitive()) {
            return true;
        }
        Type item = itemType(declared);
        if (item != null) {
            return items(value).stream().allMatch(each -> survives(each, item));
        } else if (value.getClass() == declared) {
            return isScalar(value.getClass());
        }
        return SELF_DESCRIBING.contains(value.getClass());
    }

    private static List<Object> items(Object value) {
        List<Object> items = new ArrayList<>();
        if (value instanceof Collection<?> collection) {
            items.addAll(collection);
        } else if (value != null && value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) {
                items.add(Array.get(value, i));
            }
        }
        return items;
    }

    private static String object(Map<?, ?> map) throws LeftOut {
        StringJoiner object = new StringJoiner(",", "{", "}");
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (!(entry.getKey() instanceof String || entry.getKey() instanceof Character)) {
                throw new LeftOut("the result is no plain value");
            }
            object.add(result(entry.getKey()) + ":" + result(entry.getValue()));
        }
        return object.toString();
    }

    private static String text(String text) throws LeftOut {
        if (text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
            throw new LeftOut("text has half a surrogate pair");
        }
        return quote(text);
    }
}
