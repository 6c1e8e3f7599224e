import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Turns an example's values into arguments, and compares results with them. */
final class Values {
    /** The conversion of a value to a type that cannot hold it. */
    static final Object MISFIT = new Object();

    private static final double RELATIVE_TOLERANCE = 1e-9;
    private static final Map<Class<?>, Function<Number, Number>> NUMBER_TYPES = Map.of(
            Byte.class, Number::byteValue,
            Short.class, Number::shortValue,
            Integer.class, Number::intValue,
            Long.class, Number::longValue,
            Float.class, Number::floatValue,
            Double.class, Number::doubleValue);
    private static final ClassValue<Class<?>> BOXED = new ClassValue<>() {
        @Override
        protected Class<?> computeValue(Class<?> type) {
            return MethodType.methodType(type).wrap().returnType();
        }
    };

    private Values() {}

    /** A single value also fits an array, as it does a variable number of arguments. */
    static Object convert(Object value, Class<?> type) {
        if (value == null) {
            return type.isPrimitive() ? MISFIT : null;
        }
        if (type.isArray()) {
            List<?> items = value instanceof List<?> list ? list : List.of(value);
            return toArray(items, type.getComponentType());
        }
        Class<?> boxed = BOXED.get(type);
        if (value instanceof Number number) {
            return toNumber(number, boxed);
        }
        if (value instanceof String text && boxed == Character.class) {
            return text.length() == 1 ? (Object) text.charAt(0) : MISFIT;
        }
        if (value instanceof List<?> items && boxed.isInstance(items)) {
            List<Object> copy = new ArrayList<>();
            items.forEach(item -> copy.add(convert(item, Object.class)));
            return copy;
        }
        return boxed.isInstance(value) ? value : MISFIT;
    }

    private static Object toArray(List<?> items, Class<?> itemType) {
        Object array = Array.newInstance(itemType, items.size());
        for (int index = 0; index < items.size(); index++) {
            Object item = convert(items.get(index), itemType);
            if (item == MISFIT) {
                return MISFIT;
            }
            Array.set(array, index, item);
        }
        return array;
    }

    private static Object toNumber(Number number, Class<?> type) {
        Function<Number, Number> cast = NUMBER_TYPES.get(type);
        if (cast != null) {
            Number converted = cast.apply(number);
            return converted.doubleValue() == number.doubleValue() ? converted : MISFIT;
        }
        Object asInt = toNumber(number, Integer.class);
        Object natural = number instanceof Long && asInt != MISFIT ? asInt : number;
        return type.isInstance(natural) ? natural : MISFIT;
    }

    /** Whether a function with this result type is worth calling at all. */
    static boolean mayReturn(Class<?> type, Object expected) {
        Class<?> boxed = BOXED.get(type);
        if (expected instanceof List<?>) {
            return type == void.class || type.isArray() || type == Object.class
                    || Iterable.class.isAssignableFrom(type);
        }
        if (expected == null || boxed.isInstance(expected)) {
            return true;
        }
        if (expected instanceof String text) {
            return CharSequence.class.isAssignableFrom(type)
                    || boxed == Character.class && text.length() == 1;
        }
        return expected instanceof Number && Number.class.isAssignableFrom(boxed);
    }

    static boolean agree(Object actual, Object expected) {
        if (actual == null || expected == null) {
            return actual == expected;
        }
        if (expected instanceof String text) {
            return (actual instanceof CharSequence || actual instanceof Character)
                    && text.equals(actual.toString());
        }
        if (expected instanceof Number wanted && actual instanceof Number number) {
            double error = Math.abs(number.doubleValue() - wanted.doubleValue());
            return error <= RELATIVE_TOLERANCE * Math.abs(wanted.doubleValue());
        }
        if (expected instanceof List<?> items) {
            Object array = actual instanceof Collection<?> all ? all.toArray() : actual;
            return array.getClass().isArray() && itemsAgree(array, items);
        }
        return expected.equals(actual);
    }

    private static boolean itemsAgree(Object array, List<?> expected) {
        if (Array.getLength(array) != expected.size()) {
            return false;
        }
        for (int index = 0; index < expected.size(); index++) {
            if (!agree(Array.get(array, index), expected.get(index))) {
                return false;
            }
        }
        return true;
    }
}
