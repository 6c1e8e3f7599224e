package satsy;

import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a skipped call gives. It differs from call to call and from round to round, so that a value
 * which equals it in every round is the call's result, untouched.
 */
final class Placeholders {
    /** Trimming it, or changing its case, makes it another text. */
    private static final String MARK = " \uE000Result ";
    private static final int LARGE = 1_000_003;
    private static final int FIRST_IDEOGRAPH = 0x4E00;
    /** More than there can be rounds, and odd, so that even bytes seldom repeat. */
    private static final int ROUNDS_APART = 17;
    private static final int DEEPEST_RECORD = 1;

    private final Watch watch;
    private final int depth;
    private final int serial;

    private Placeholders(Watch watch, int depth) {
        this.watch = watch;
        this.depth = depth;
        serial = ROUNDS_APART * watch.placeholders++ + watch.round;
    }

    static Object forResultOf(StackFrame frame, Watch watch) {
        try {
            Method method = frame.getDeclaringClass()
                    .getDeclaredMethod(frame.getMethodName(), frame.getMethodType().parameterArray());
            return new Placeholders(watch, 0).of(method.getReturnType(), method.getGenericReturnType());
        } catch (NoSuchMethodException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    static boolean isIn(String text) {
        return text.indexOf('\uE000') >= 0;
    }

    static boolean stands(Object token, Object value) {
        boolean isByValue = token instanceof Number || token instanceof Boolean || token instanceof Character;
        if (token instanceof Number given && value instanceof Number seen) {
            // An assertion may have widened it.
            return given.doubleValue() == seen.doubleValue();
        }
        return token != null && (token == value || isByValue && token.equals(value));
    }

    static Throwable thrown(Class<? extends Throwable> type, int serial) {
        try {
            var constructor = type.getDeclaredConstructor(String.class);
            constructor.trySetAccessible();
            return constructor.newInstance(MARK + serial);
        } catch (ReflectiveOperationException absent) {
            return (Throwable) blank(type);
        }
    }

    private Object of(Class<?> type, Type generic) {
        Object scalar = scalar(Conversion.boxed(type));
        if (scalar != null) {
            return scalar;
        }
        Object made = type == Optional.class
                ? Optional.ofNullable(content(generic))
                : type.isRecord() ? record(type) : container(type);
        watch.hollow.add(made);
        return made;
    }

    /** Each component has a placeholder of its own, unless the record refuses them. */
    private Object record(Class<?> type) {
        if (depth == DEEPEST_RECORD) {
            return blank(type);
        }
        RecordComponent[] components = type.getRecordComponents();
        Object[] parts = Arrays.stream(components)
                .map(one -> new Placeholders(watch, depth + 1).of(one.getType(), one.getGenericType()))
                .toArray();
        try {
            Class<?>[] types = Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
            return Members.invoke(type.getDeclaredConstructor(types), null, parts);
        } catch (Throwable refused) {
            return blank(type);
        }
    }

    /** By their names. There are none unless it is a record. */
    static Map<String, Object> components(Object placeholder) {
        var parts = new LinkedHashMap<String, Object>();
        if (placeholder instanceof Record) {
            for (RecordComponent component : placeholder.getClass().getRecordComponents()) {
                Check.thrownBy(() ->
                        parts.put(component.getName(), Members.invoke(component.getAccessor(), placeholder)));
            }
        }
        return parts;
    }

    private Object content(Type optional) {
        Type inner = optional instanceof ParameterizedType given ? given.getActualTypeArguments()[0] : Object.class;
        return of(Fitting.erased(inner), inner);
    }

    private Object scalar(Class<?> type) {
        int number = (LARGE + serial) * (watch.round % 2 == 0 ? 1 : -1);
        if (type == Boolean.class) {
            return choose(false, true);
        } else if (type.isEnum()) {
            Object[] constants = type.getEnumConstants();
            return constants.length == 0 ? null : choose(constants[0], constants[constants.length - 1]);
        }
        return Stream.<Object>of(
                        MARK + serial + " ", number, (long) number, number + 0.25, number + 0.25f, (short) number,
                        (byte) number, (char) (FIRST_IDEOGRAPH + serial), BigInteger.valueOf(number),
                        BigDecimal.valueOf(number + 0.25))
                .filter(value -> value.getClass() == type || type == Object.class || type == CharSequence.class)
                .findFirst()
                .orElse(null);
    }

    /** Two rounds give each value in turn. Further ones spell the number of the choice in binary. */
    private Object choose(Object first, Object second) {
        int choice = watch.choices++;
        return (watch.round < 2 ? watch.round : choice >> watch.round - 2) % 2 == 0 ? first : second;
    }

    private Object container(Class<?> type) {
        if (type.isArray()) {
            return Array.newInstance(type.getComponentType(), 0);
        }
        List<Object> empties = Arrays.asList(
                new ArrayList<>(), new HashSet<>(), new HashMap<>(), new LinkedList<>(), new TreeSet<>(),
                new TreeMap<>(), new StringBuilder(), Stream.of(), IntStream.of(), LocalDate.ofEpochDay(serial),
                OptionalInt.of(serial), OptionalLong.of(serial), OptionalDouble.of(serial));
        return empties.stream().filter(type::isInstance).findFirst().orElseGet(() -> blank(type));
    }

    /** An object on which no constructor has run, or null if the class can have none. */
    private static Object blank(Class<?> type) {
        try {
            Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return field.getType().getMethod("allocateInstance", Class.class).invoke(field.get(null), type);
        } catch (ReflectiveOperationException isAbstract) {
            return null;
        }
    }
}
