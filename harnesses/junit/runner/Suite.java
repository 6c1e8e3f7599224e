package satsy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import satsy.Discovery.Listed;
import satsy.Project.Version;

/** Tries texts of a subject against its tests. */
final class Suite {
    /** A test that has used up its steps is not given them all again. */
    private static final long STEPS_TO_SEE_CALLS = 2_000_000;

    private final Project project;
    private final List<Listed> tests;

    Suite(Project project) {
        this.project = project;
        tests = Discovery.all(project);
    }

    List<List<Object>> listing() {
        return tests.stream().map(Listed::plain).toList();
    }

    /** The request is that of {@code try}. */
    Reply attempt(List<?> request) {
        boolean stops = request.get(2).equals(true);
        boolean wantsLines = request.get(3).equals(true);
        boolean wantsCalls = request.get(4).equals(true);
        Probes wanted = wantsCalls ? Probes.CALLS : wantsLines ? Probes.LINES : Probes.STEPS;
        var trial = new Trial((String) request.get(0), wanted);
        var results = new ArrayList<Object>();
        for (Object attempt : (List<?>) request.get(1)) {
            Listed listed = tests.get(((BigInteger) ((List<?>) attempt).get(0)).intValue());
            long steps = ((BigInteger) ((List<?>) attempt).get(1)).min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
            Verdict verdict = trial.judge(listed, steps);
            var used = BigInteger.valueOf(steps - Meter.left());
            Object lines = wantsLines && trial.probes != Probes.STEPS ? Gauge.lines() : null;
            boolean isWatched = trial.probes == Probes.CALLS && !verdict.word().startsWith("un");
            long again = verdict.word().equals("spent") ? Math.min(steps, STEPS_TO_SEE_CALLS) : steps;
            List<?> calls = isWatched ? Expectations.calls(listed.test(), trial.version, again) : List.of();
            results.add(Arrays.asList(verdict.word(), verdict.message(), used, lines, calls));
            if (stops && verdict.isAgainst()) {
                break;
            }
        }
        return new Reply("tried", results);
    }

    /** The request is that of {@code apply}. */
    Reply apply(List<?> request) throws ClassNotFoundException {
        Version version = project.compile((String) request.get(0), Probes.STEPS);
        var application = new Application(version, (String) request.get(1), (String) request.get(2));
        var ends = new ArrayList<Object>();
        for (Object inputs : (List<?>) request.get(3)) {
            Reply end = application.call((List<?>) inputs, ((BigInteger) request.get(4)).longValue());
            ends.add(Arrays.asList(end.word(), end.value()));
        }
        return new Reply("applied", ends);
    }

    /** The tests of one request share their static fields, as they do in a real run. */
    private final class Trial {
        private Probes probes;
        private Version version;
        private World world;

        /** Probes that keep a sound text from compiling are done without. */
        Trial(String text, Probes wanted) {
            Gauge.expect(text);
            for (probes = wanted; version == null; ) {
                try {
                    version = project.compile(text, probes);
                } catch (Reply.Early broken) {
                    if (probes == Probes.STEPS) {
                        throw broken;
                    }
                    probes = Probes.values()[probes.ordinal() - 1];
                }
            }
        }

        Verdict judge(Listed listed, long steps) {
            world = world == null ? new World(version) : world;
            Gauge.start(steps);
            if (listed.test() == null) {
                return new Verdict("unread", listed.reason());
            }
            Throwable thrown = Check.thrownBy(() -> listed.test().run(world));
            if (thrown instanceof Error && !(thrown instanceof AssertionError)) {
                // It may have left a class half initialised.
                world = null;
            }
            return Verdict.of(thrown);
        }
    }
}
