package satsy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Lists the calls that a test makes of the subject, with what it expects of each.
 *
 * <p>The test is run once as it is, and then in a few rounds with placeholders for results. An
 * assertion is about a call if it was given that call's placeholder in every round.
 */
final class Expectations {
    /** The most telling comes first. */
    private static final List<String> KINDS = List.of("equal", "unordered", "near", "truth");

    private final List<Watch> rounds = new ArrayList<>();

    private Expectations(Case test, Project.Version version, long steps) {
        do {
            rounds.add(Watch.of(test, version, steps, rounds.size()));
        } while (rounds.size() < 2 || 1 << rounds.size() - 2 < rounds.get(0).choices);
    }

    static List<List<Object>> calls(Case test, Project.Version version, long steps) {
        List<Call> real = Watch.of(test, version, steps, Watch.REAL).calls.stream().filter(Call::isPlain).toList();
        return new Expectations(test, version, steps).mergedWith(real);
    }

    /** The real calls, and then those that the test would have gone on to make. */
    private List<List<Object>> mergedWith(List<Call> real) {
        List<Call> noted = rounds.get(0).calls;
        var expected = new HashMap<Call, List<Object>>();
        var all = new ArrayList<>(real);
        int next = 0;
        for (int index = 0; index < noted.size(); index++) {
            Call call = noted.get(index);
            if (isSteady(index)) {
                int found = find(real, call, next);
                next = found < 0 ? next : found + 1;
                if (found < 0) {
                    call.outcome = null;
                    all.add(call);
                }
                boolean isChanged = found >= 0 && hasChanged(real.get(found)) || mayHaveChanged(index);
                expected.put(found < 0 ? call : real.get(found), isChanged ? null : expectation(index));
            }
        }
        return all.stream()
                .filter(call -> !call.isConstructor || expected.get(call) != null)
                .limit(Watch.MOST_CALLS)
                .map(call -> plain(call, expected.get(call)))
                .toList();
    }

    private static int find(List<Call> real, Call noted, int from) {
        String question = noted.question();
        for (int index = from; index < real.size(); index++) {
            if (real.get(index).name.equals(noted.name) && real.get(index).question().equals(question)) {
                return index;
            }
        }
        return -1;
    }

    /** Whether it is the same in every round, and so was not made of another call's result. */
    private boolean isSteady(int index) {
        String question = rounds.get(0).calls.get(index).question();
        return rounds.stream().allMatch(round -> index < round.calls.size()
                && round.calls.get(index).isPlain()
                && round.calls.get(index).question().equals(question));
    }

    private static boolean hasChanged(Call real) {
        return real.maker != null && !Objects.equals(real.maker.state, real.state);
    }

    /** A call is made for its effect if nothing is wanted of it, and has one if it should answer differently later. */
    private boolean mayHaveChanged(int index) {
        List<Call> calls = rounds.get(0).calls;
        Call call = calls.get(index);
        for (int before = 0; before < index && call.receiver != null; before++) {
            Call earlier = calls.get(before);
            if (earlier.receiver == call.receiver && !earlier.isConstructor) {
                List<Object> wanted = expectation(before);
                boolean isRepeat = earlier.name.equals(call.name) && earlier.question().equals(call.question());
                if (earlier.isVoid && earlier.tokens.isEmpty()
                        || wanted == null
                        || isRepeat && !wanted.equals(expectation(index))) {
                    return true;
                }
            }
        }
        return false;
    }

    private List<Object> expectation(int index) {
        Call call = rounds.get(0).calls.get(index);
        var wanted = new HashMap<Object, Object>();
        for (List<Object> wish : call.wishes) {
            if (rounds.stream()
                    .allMatch(round -> index < round.calls.size() && round.calls.get(index).wishes.contains(wish))) {
                wanted.putIfAbsent(wish.get(1), wish.get(2));
            }
        }
        Set<String> names = call.components.keySet();
        if (!names.isEmpty() && names.stream().allMatch(name -> wanted.containsKey("." + name))) {
            wanted.put("equal",
                    new Wire.Entries(names.stream().flatMap(name -> Stream.of(name, wanted.get("." + name))).toList()));
        }
        if (wanted.containsKey("class")) {
            return List.of("threw", Arrays.asList(wanted.get("class"), wanted.get("message")));
        }
        return KINDS.stream()
                .filter(wanted::containsKey)
                .findFirst()
                .map(kind -> Arrays.asList(kind, wanted.get(kind)))
                .orElse(null);
    }

    private static List<Object> plain(Call call, List<Object> expectation) {
        Object outcome = call.outcome == null ? null : Arrays.asList(call.outcome.word(), call.outcome.value());
        return Arrays.asList(call.owner, call.name, call.making(), call.arguments, outcome, expectation);
    }
}
