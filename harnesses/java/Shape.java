package satsy;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What to build from a plain value, as the front end chose it for a parameter.
 *
 * @param kind a primitive's keyword, a word in {@link #build}, or {@code ::} and the name of a factory
 * @param type the class to make, for the kinds that need one
 * @param parts the shapes of items, of keys and values, or of a record's components
 */
record Shape(String kind, Class<?> type, boolean isMutable, List<Shape> parts) {
    private static final List<Class<?>> TEXTS = List.of(String.class, CharSequence.class);
    private static final Shape ANY = new Shape("any", null, false, List.of());
    private static final Shape ANY_LIST = new Shape("collection", ArrayList.class, true, List.of(ANY));
    private static final Shape ANY_SET = new Shape("collection", LinkedHashSet.class, true, List.of(ANY));
    private static final Shape ANY_MAP = new Shape("map", LinkedHashMap.class, true, List.of(ANY, ANY));

    /** Each is described as {@code [kind, class, isMutable, parts]}, or as {@code ["function", stock]}. */
    static List<Shape> all(ClassLoader loader, List<?> descriptions) throws ClassNotFoundException {
        var shapes = new ArrayList<Shape>();
        for (Object one : descriptions) {
            var described = (List<?>) one;
            if (described.get(0).equals("function")) {
                shapes.add(ofFunction((List<?>) described.get(1)));
                continue;
            }
            Class<?> type = described.get(1) instanceof String name ? Class.forName(name, false, loader) : null;
            List<Shape> parts = all(loader, (List<?>) described.get(3));
            shapes.add(new Shape((String) described.get(0), type, (Boolean) described.get(2), parts));
        }
        return shapes;
    }

    /** The stock lists each function's text and then its method. Both become the kinds of parts. */
    private static Shape ofFunction(List<?> stock) throws ClassNotFoundException {
        List<Shape> parts = stock.stream().map(word -> new Shape((String) word, null, false, List.of())).toList();
        return new Shape("function", Class.forName("satsy.Stock"), false, parts);
    }

    private Object function(String text) throws ReflectiveOperationException {
        List<String> stock = parts.stream().map(Shape::kind).toList();
        return type.getDeclaredMethod(stock.get(stock.indexOf(text) + 1)).invoke(null);
    }

    Object build(Object value) throws ReflectiveOperationException {
        if (kind.equals("optional")) {
            return Optional.ofNullable(parts.get(0).build(value));
        }
        return value == null ? null : switch (kind) {
            case "boolean", "text" -> value;
            case "any" -> natural(value);
            case "char" -> ((String) value).charAt(0);
            case "byte" -> ((Number) value).byteValue();
            case "short" -> ((Number) value).shortValue();
            case "int" -> ((Number) value).intValue();
            case "long" -> ((Number) value).longValue();
            case "float" -> ((Number) value).floatValue();
            case "double" -> ((Number) value).doubleValue();
            case "parsed" -> parsed(value);
            case "array" -> array(items(value));
            case "collection" -> collection(items(value));
            case "Iterator" -> items(value).iterator();
            case "Stream" -> items(value).stream();
            case "IntStream" -> items(value).stream().mapToInt(Integer.class::cast);
            case "LongStream" -> items(value).stream().mapToLong(Long.class::cast);
            case "DoubleStream" -> items(value).stream().mapToDouble(Double.class::cast);
            case "map" -> map(((Wire.Entries) value).parts());
            case "function" -> function((String) value);
            case "enum" -> constant((String) value);
            case "record" -> instance(((Wire.Entries) value).parts());
            default -> made(kind.substring("::".length()), (String) value);
        };
    }

    /** What Java would make of a literal. */
    private static Object natural(Object value) throws ReflectiveOperationException {
        if (value instanceof BigInteger number && number.bitLength() < Long.SIZE) {
            return number.bitLength() < Integer.SIZE ? (Object) number.intValue() : (Object) number.longValue();
        } else if (value instanceof List) {
            return ANY_LIST.build(value);
        } else if (value instanceof Wire.Members) {
            return ANY_SET.build(value);
        }
        return value instanceof Wire.Entries ? ANY_MAP.build(value) : value;
    }

    private Object parsed(Object value) throws ReflectiveOperationException {
        if (type == BigDecimal.class && value instanceof Double number) {
            return BigDecimal.valueOf(number);
        }
        return type.getConstructor(String.class).newInstance(value.toString());
    }

    /** Of a factory that takes more parts, as that of paths does, the first is given. */
    private Object made(String factory, String text) throws ReflectiveOperationException {
        for (Method method : type.getDeclaredMethods()) {
            int count = method.getParameterCount();
            boolean takesOne = count == 1 || count == 2 && method.isVarArgs();
            if (method.getName().equals(factory) && takesOne && TEXTS.contains(method.getParameterTypes()[0])) {
                method.trySetAccessible();
                try {
                    return method.invoke(null, Arrays.copyOf(new Object[] {text, new String[0]}, count));
                } catch (InvocationTargetException wrapper) {
                    Reply excuse = Reply.excuse(wrapper.getCause());
                    throw new Reply.Early(excuse != null ? excuse : new Reply("unfit", null));
                }
            }
        }
        throw new NoSuchMethodException(factory);
    }

    /** An empty map is also how an empty set is written. */
    private List<Object> items(Object value) throws ReflectiveOperationException {
        List<?> given = value instanceof Wire.Members set ? set.items() : value instanceof List<?> all ? all : List.of();
        var items = new ArrayList<Object>();
        for (Object item : given) {
            items.add(parts.get(0).build(item));
        }
        return items;
    }

    private Object array(List<Object> items) {
        Object array = Array.newInstance(type.getComponentType(), items.size());
        for (int index = 0; index < items.size(); index++) {
            Array.set(array, index, items.get(index));
        }
        return array;
    }

    private Object collection(List<Object> items) throws ReflectiveOperationException {
        @SuppressWarnings("unchecked")
        var collection = (Collection<Object>) type.getConstructor().newInstance();
        items.forEach(collection::add);
        return collection;
    }

    private Object map(List<?> given) throws ReflectiveOperationException {
        @SuppressWarnings("unchecked")
        var map = (Map<Object, Object>) type.getConstructor().newInstance();
        for (int index = 0; index < given.size(); index += 2) {
            map.put(parts.get(0).build(given.get(index)), parts.get(1).build(given.get(index + 1)));
        }
        return map;
    }

    private Object constant(String name) throws NoSuchFieldException {
        for (Object constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(name)) {
                return constant;
            }
        }
        throw new NoSuchFieldException(name);
    }

    private Object instance(List<?> given) throws ReflectiveOperationException {
        RecordComponent[] components = type.getRecordComponents();
        List<String> names = Arrays.stream(components).map(RecordComponent::getName).toList();
        var values = new Object[components.length];
        for (int index = 0; index < given.size(); index += 2) {
            int position = names.indexOf(given.get(index));
            values[position] = parts.get(position).build(given.get(index + 1));
        }
        Class<?>[] types = Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
        Constructor<?> canonical = type.getDeclaredConstructor(types);
        canonical.trySetAccessible();
        return canonical.newInstance(values);
    }
}
