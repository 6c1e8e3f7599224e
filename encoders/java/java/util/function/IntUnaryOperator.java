package java.util.function;

import java.util.Objects;

public interface IntUnaryOperator {
    int applyAsInt(int value);

    default IntUnaryOperator compose(IntUnaryOperator first) {
        Objects.requireNonNull(first);
        return value -> applyAsInt(first.applyAsInt(value));
    }

    default IntUnaryOperator andThen(IntUnaryOperator next) {
        Objects.requireNonNull(next);
        return value -> next.applyAsInt(applyAsInt(value));
    }

    static IntUnaryOperator identity() {
        return value -> value;
    }
}
