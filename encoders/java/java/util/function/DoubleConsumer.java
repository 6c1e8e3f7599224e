package java.util.function;

import java.util.Objects;

public interface DoubleConsumer {
    void accept(double value);

    default DoubleConsumer andThen(DoubleConsumer next) {
        Objects.requireNonNull(next);
        return value -> {
            accept(value);
            next.accept(value);
        };
    }
}
