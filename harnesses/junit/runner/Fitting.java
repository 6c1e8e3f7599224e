package satsy;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Builds arguments from plain values, going by the compiled types of the parameters. */
final class Fitting {
    private static final int DEEPEST = 8;
    private static final List<Class<?>> CONTAINERS = List.of(
            ArrayList.class, LinkedHashSet.class, LinkedList.class, TreeSet.class, LinkedHashMap.class, TreeMap.class);

    private Fitting() {}

    /** Null if they do not fit. */
    static Object[] arguments(Type[] types, List<?> values) {
        if (types.length != values.size()) {
            return null;
        }
        var built = new Object[types.length];
        try {
            for (int index = 0; index < types.length; index++) {
                built[index] = shape(types[index], 0).build(values.get(index));
                boolean isMissing = built[index] == null && erased(types[index]).isPrimitive();
                if (isMissing || !isFaithful(values.get(index), Results.plain(built[index]))) {
                    return null;
                }
            }
        } catch (ReflectiveOperationException | RuntimeException misfit) {
            return null;
        }
        return built;
    }

    /** Building cuts a number down to its type, and a text to a character, without a word. */
    private static boolean isFaithful(Object given, Object built) {
        if (given instanceof List<?> items && built instanceof List<?> made) {
            return Check.pairwise(items, made, Fitting::isFaithful);
        } else if (given instanceof List<?> items && built instanceof Wire.Members made) {
            return new HashSet<>(items).equals(new HashSet<>(made.items()));
        } else if (given instanceof Wire.Members set) {
            return built instanceof Wire.Members made && isFaithful(set.items(), made);
        } else if (given instanceof Wire.Entries map) {
            return built instanceof Wire.Entries made
                    ? map.parts().size() == made.parts().size()
                    : map.parts().isEmpty();
        } else if (given instanceof Number number && built instanceof Double) {
            return Float.compare(number.floatValue(), ((Double) built).floatValue()) == 0;
        }
        return given == null ? built == null : given.equals(built);
    }

    static Class<?> erased(Type type) {
        if (type instanceof ParameterizedType generic) {
            return erased(generic.getRawType());
        } else if (type instanceof GenericArrayType array) {
            return erased(array.getGenericComponentType()).arrayType();
        } else if (type instanceof WildcardType wildcard) {
            return erased(wildcard.getUpperBounds()[0]);
        }
        return type instanceof TypeVariable<?> variable ? erased(variable.getBounds()[0]) : (Class<?>) type;
    }

    private static Shape shape(Type generic, int depth) {
        if (generic instanceof WildcardType wildcard) {
            return shape(wildcard.getUpperBounds()[0], depth);
        }
        Class<?> type = erased(generic);
        Class<?> made = CONTAINERS.stream().filter(type::isAssignableFrom).findFirst().orElse(type);
        String kind = depth > DEEPEST ? "any" : kind(type, made);
        boolean isContainer = kind.equals("collection") || kind.equals("map");
        List<Shape> parts = parts(kind, generic).map(part -> shape(part, depth + 1)).toList();
        return new Shape(kind, isContainer ? made : type, false, parts);
    }

    private static String kind(Class<?> type, Class<?> made) {
        Class<?> primitive = MethodType.methodType(type).unwrap().returnType();
        if (primitive.isPrimitive()) {
            return primitive.getName();
        } else if (List.of(Object.class, Comparable.class, Number.class, String.class, CharSequence.class)
                .contains(type)) {
            return "any";
        } else if (List.of(BigInteger.class, BigDecimal.class, StringBuilder.class).contains(type)) {
            return "parsed";
        } else if (Collection.class.isAssignableFrom(made) || Map.class.isAssignableFrom(made)) {
            return Map.class.isAssignableFrom(made) ? "map" : "collection";
        } else if (type.isArray() || type.isEnum()) {
            return type.isArray() ? "array" : "enum";
        }
        return type == Optional.class ? "optional" : type.isRecord() ? "record" : "::parse";
    }

    private static Stream<Type> parts(String kind, Type generic) {
        Class<?> type = erased(generic);
        return switch (kind) {
            case "array" ->
                    Stream.of(generic instanceof GenericArrayType array
                        ? array.getGenericComponentType()
                        : type.getComponentType());
            case "record" -> Arrays.stream(type.getRecordComponents()).map(RecordComponent::getGenericType);
            case "collection", "map", "optional" ->
                generic instanceof ParameterizedType given
                        ? Stream.of(given.getActualTypeArguments())
                        : Stream.of(Object.class, Object.class);
            default -> Stream.of();
        };
    }
}
