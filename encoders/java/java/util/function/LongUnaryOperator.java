package java.util.function;

import java.util.Objects;

public interface LongUnaryOperator {
    long applyAsLong(long value);

    default LongUnaryOperator compose(LongUnaryOperator first) {
        Objects.requireNonNull(first);
        return value -> applyAsLong(first.applyAsLong(value));
    }

    default LongUnaryOperator andThen(LongUnaryOperator next) {
        Objects.requireNonNull(next);
        return value -> next.applyAsLong(applyAsLong(value));
    }

    static LongUnaryOperator identity() {
        return value -> value;
    }
}
