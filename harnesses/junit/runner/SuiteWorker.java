package satsy;

import java.io.IOException;
import java.util.List;

/** A worker that also answers the requests about test suites. */
public final class SuiteWorker extends Worker {
    private Suite suite;

    private SuiteWorker() {}

    public static void main(String[] arguments) throws IOException {
        new SuiteWorker().work();
    }

    @Override
    Reply answerOther(String verb, Object value) throws IOException, ReflectiveOperationException {
        return switch (verb) {
            case "collect" -> collect((List<?>) value);
            case "try" -> suite.attempt((List<?>) value);
            case "apply" -> suite.apply((List<?>) value);
            default -> super.answerOther(verb, value);
        };
    }

    private Reply collect(List<?> request) throws IOException {
        libraries.addAll(Data.layOut(sources, (List<?>) request.get(2)));
        suite = new Suite(new Project(Selection.of(sources, request), libraries));
        return new Reply("ready", suite.listing());
    }
}
