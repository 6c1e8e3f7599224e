package satsy;

import java.io.File;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.net.URL;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Currency;
import java.util.Date;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;

/** Reads what a method gives as a plain value, by the class that it has at run time. */
final class Results {
    private static final int MOST_PARTS = 100_000;
    private static final int DEEPEST = 400;
    /** A double holds any decimal of this many digits. */
    private static final int EXACT_DIGITS = 15;
    /** These compare by their usual text. */
    private static final List<Class<?>> SPELT = List.of(
            CharSequence.class, Character.class, TemporalAccessor.class, TemporalAmount.class, ZoneId.class,
            Path.class, File.class, URI.class, URL.class, UUID.class, Locale.class, Charset.class, Currency.class);

    private final Predicate<Object> isOpaque;
    private int parts;
    private int depth;

    private Results(Predicate<Object> isOpaque) {
        this.isOpaque = isOpaque;
    }

    static Object plain(Object value) {
        return plain(value, null);
    }

    /** It is refused if some part of it is opaque. */
    static Object plain(Object value, Predicate<Object> isOpaque) {
        return new Results(isOpaque).read(value);
    }

    private Object read(Object value) {
        if (++parts > MOST_PARTS) {
            throw new Reply.Early(new Reply("limit", "length"));
        } else if (++depth > DEEPEST) {
            throw Reply.refusal("a result that is nested too deeply");
        } else if (isOpaque != null && value != null && isOpaque.test(value)) {
            throw hidden(value);
        }
        Object plain = value == null || value instanceof Boolean ? value : readObject(value);
        depth--;
        return plain;
    }

    private Object readObject(Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.name();
        } else if (value instanceof Number number && value.getClass().getClassLoader() == null) {
            return number(number);
        } else if (value instanceof Date date) {
            return value.getClass() == Date.class ? date.toInstant().toString() : date.toString();
        }
        for (Class<?> type : SPELT) {
            if (type.isInstance(value)) {
                return text(value.toString());
            }
        }
        return container(value);
    }

    private Object container(Object value) {
        if (value instanceof Map<?, ?> map) {
            var flat = new ArrayList<Object>();
            map.forEach((key, held) -> flat.addAll(Arrays.asList(read(key), read(held))));
            return new Wire.Entries(flat);
        } else if (value instanceof Set<?> set) {
            return new Wire.Members(items(set.iterator()));
        } else if (value instanceof Optional<?> optional) {
            return read(optional.orElse(null));
        } else if (value instanceof OptionalInt optional) {
            return optional.isPresent() ? number(optional.getAsInt()) : null;
        } else if (value instanceof OptionalLong optional) {
            return optional.isPresent() ? number(optional.getAsLong()) : null;
        } else if (value instanceof OptionalDouble optional) {
            return optional.isPresent() ? number(optional.getAsDouble()) : null;
        }
        Iterator<?> sequence = iterator(value);
        return sequence != null ? items(sequence) : fields(value);
    }

    /** Null if the value is no sequence. */
    static Iterator<?> iterator(Object value) {
        if (value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value)).mapToObj(index -> Array.get(value, index)).iterator();
        } else if (value instanceof Iterable<?> items) {
            return items.iterator();
        } else if (value instanceof Map.Entry<?, ?> entry) {
            return Arrays.asList(entry.getKey(), entry.getValue()).iterator();
        } else if (value instanceof Iterator<?> items) {
            return items;
        } else if (value instanceof Enumeration<?> items) {
            return items.asIterator();
        }
        return value instanceof BaseStream<?, ?> stream ? stream.iterator() : null;
    }

    private List<Object> items(Iterator<?> iterator) {
        var items = new ArrayList<Object>();
        while (iterator.hasNext()) {
            items.add(read(iterator.next()));
        }
        return items;
    }

    /** Those of superclasses come first, and one that is hidden by another is left out. */
    private Wire.Entries fields(Object value) {
        var flat = new ArrayList<Object>();
        var names = new HashSet<String>();
        for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
            var own = new ArrayList<Object>();
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && names.add(field.getName())) {
                    own.addAll(Arrays.asList(field.getName(), read(valueOf(field, value))));
                }
            }
            flat.addAll(0, own);
        }
        if (value.getClass().isHidden() || flat.isEmpty() && !value.getClass().isRecord()) {
            throw hidden(value);
        }
        return new Wire.Entries(flat);
    }

    private static Object valueOf(Field field, Object owner) {
        try {
            field.trySetAccessible();
            return field.get(owner);
        } catch (IllegalAccessException closed) {
            throw hidden(owner);
        }
    }

    private static Reply.Early hidden(Object value) {
        String name = value.getClass().isHidden() ? "of a lambda" : value.getClass().getSimpleName();
        return Reply.refusal("a result of the class " + name + ", which is no plain value");
    }

    private static Object number(Number number) {
        if (number instanceof BigDecimal decimal) {
            return decimal(decimal);
        } else if (number instanceof Float) {
            // As Java prints it: 0.1f is 0.1.
            return Double.valueOf(number.toString());
        }
        return number instanceof Double || number instanceof BigInteger ? number : new BigInteger(number.toString());
    }

    /** A float only if that has all its digits, and else its text. */
    private static Object decimal(BigDecimal decimal) {
        if (decimal.scale() == 0) {
            return decimal.toBigInteger();
        }
        double nearest = decimal.doubleValue();
        boolean isNormal = decimal.signum() == 0 || Double.isFinite(nearest) && Math.abs(nearest) >= Double.MIN_NORMAL;
        return isNormal && decimal.stripTrailingZeros().precision() <= EXACT_DIGITS ? nearest : decimal.toString();
    }

    private static String text(String text) {
        if (!StandardCharsets.UTF_8.newEncoder().canEncode(text)) {
            throw Reply.refusal("a result with half of a surrogate pair");
        }
        return text;
    }
}
