// AssertJ's comparison of objects field by field, with none of its options.
package org.assertj.core.api;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import satsy.Check;
import satsy.Unbuilt;

public class RecursiveComparisonAssert {
    private static final int DEEPEST = 200;

    private final Object actual;
    private int depth;

    RecursiveComparisonAssert(Object actual) {
        this.actual = actual;
    }

    public RecursiveComparisonAssert isEqualTo(Object expected) {
        Check.expects("equal", expected, actual, () -> agree(actual, expected));
        return this;
    }

    private boolean agree(Object one, Object other) {
        if (++depth > DEEPEST) {
            throw new Unbuilt("a recursive comparison of objects that refer to each other");
        }
        boolean holds = one == other || one != null && other != null && agreeInParts(one, other);
        depth--;
        return holds;
    }

    private boolean agreeInParts(Object one, Object other) {
        if (isOrdered(other) || other.getClass().isArray()) {
            boolean isAlike = isOrdered(other) ? isOrdered(one) : one.getClass().isArray();
            return isAlike && Check.pairwise(Check.items(one), Check.items(other), this::agree);
        } else if (other instanceof Iterable) {
            return one instanceof Iterable && Check.inAnyOrder(Check.items(one), Check.items(other), this::agree);
        } else if (one instanceof Map<?, ?> left && other instanceof Map<?, ?> right) {
            return left.keySet().equals(right.keySet()) && covers(left, right);
        } else if (one instanceof Optional<?> left && other instanceof Optional<?> right) {
            return agree(left.orElse(null), right.orElse(null));
        }
        return one instanceof Enum || one.getClass().getClassLoader() == null ? one.equals(other) : covers(fields(one), fields(other));
    }

    private boolean covers(Map<?, ?> left, Map<?, ?> right) {
        return left.keySet().stream().allMatch(key -> right.containsKey(key) && agree(left.get(key), right.get(key)));
    }

    private static boolean isOrdered(Object value) {
        return value instanceof List || value instanceof SortedSet || value instanceof java.util.LinkedHashSet;
    }

    private static Map<String, Object> fields(Object owner) {
        var values = new HashMap<String, Object>();
        for (Class<?> type = owner.getClass(); type.getClassLoader() != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                    Check.unchecked(() -> values.putIfAbsent(field.getName(), field.get(owner)));
                }
            }
        }
        return values;
    }
}
