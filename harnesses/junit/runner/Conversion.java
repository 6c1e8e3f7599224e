package satsy;

import java.io.File;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;

/** Turns the texts in a row into what a test's parameters take, as JUnit 5 does unasked. */
final class Conversion {
    private Conversion() {}

    /** Cells beyond the last parameter are dropped. */
    static Object[] all(Object[] row, Class<?>[] types) throws Throwable {
        Object[] values = Arrays.copyOf(row, Math.min(row.length, types.length));
        for (int index = 0; index < values.length; index++) {
            if (values[index] instanceof String text && !types[index].isInstance(text)) {
                values[index] = convert(text, boxed(types[index]));
            }
        }
        return values;
    }

    static Class<?> boxed(Class<?> type) {
        return MethodType.methodType(type).wrap().returnType();
    }

    private static Object convert(String text, Class<?> type) throws Throwable {
        if (type.getClassLoader() != null && !type.isEnum()) {
            return Members.invoke(maker(type), null, text);
        }
        try {
            return standard(text, type);
        } catch (IllegalArgumentException | ReflectiveOperationException misfit) {
            throw new Unbuilt("a cell that is no " + type.getSimpleName());
        }
    }

    private static Object standard(String text, Class<?> type) throws Throwable {
        if (List.of(Byte.class, Short.class, Integer.class, Long.class).contains(type)) {
            return type.getMethod("decode", String.class).invoke(null, text.replace("_", ""));
        } else if (type == Double.class || type == Float.class) {
            return type.getMethod("valueOf", String.class).invoke(null, text.replace("_", ""));
        } else if (type.isEnum()) {
            return new Shape("enum", type, false, List.of()).build(text);
        } else if (type == Boolean.class && text.toLowerCase(Locale.ROOT).matches("true|false")) {
            return Boolean.valueOf(text);
        } else if (type == Character.class && text.length() == 1) {
            return text.charAt(0);
        } else if (type == Path.class) {
            return Path.of(text);
        } else if (type == UUID.class) {
            return UUID.fromString(text);
        } else if (type == Charset.class) {
            return Charset.forName(text);
        } else if (type == ZoneId.class) {
            return ZoneId.of(text);
        } else if (type == File.class || type.getPackage() == BigDecimal.class.getPackage()) {
            return type.getConstructor(String.class).newInstance(text);
        }
        return type.getMethod("parse", CharSequence.class).invoke(null, text);
    }

    /** The only factory that takes a text, or else the constructor that does. */
    private static Executable maker(Class<?> type) {
        List<Executable> factories = takingText(Arrays.stream(type.getDeclaredMethods())
                .filter(method -> Modifier.isStatic(method.getModifiers())
                        && type.isAssignableFrom(method.getReturnType())));
        List<Executable> makers = factories.size() == 1
                ? factories
                : takingText(Arrays.stream(type.getDeclaredConstructors()));
        return makers.stream().findFirst().orElseThrow(() -> new Unbuilt("a cell that is no " + type.getSimpleName()));
    }

    private static List<Executable> takingText(Stream<? extends Executable> members) {
        return members.filter(one -> !Modifier.isPrivate(one.getModifiers()))
                .filter(one -> Arrays.equals(one.getParameterTypes(), new Class<?>[] {String.class}))
                .map(Executable.class::cast)
                .toList();
    }
}
