import java.util.List;
import java.util.Map;

/** Inputs and an output, each a Boolean, Long, Double, String, List or null. */
record Example(List<?> inputs, Object output) {
    static Example parse(String line) {
        Map<?, ?> fields = (Map<?, ?>) new Json(line).value();
        return new Example((List<?>) fields.get("in"), fields.get("out"));
    }
}
