package java.util.function;

import java.util.Objects;

public interface DoubleUnaryOperator {
    double applyAsDouble(double value);

    default DoubleUnaryOperator compose(DoubleUnaryOperator first) {
        Objects.requireNonNull(first);
        return value -> applyAsDouble(first.applyAsDouble(value));
    }

    default DoubleUnaryOperator andThen(DoubleUnaryOperator next) {
        Objects.requireNonNull(next);
        return value -> next.applyAsDouble(applyAsDouble(value));
    }

    static DoubleUnaryOperator identity() {
        return value -> value;
    }
}
