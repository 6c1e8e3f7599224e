package probes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;

/** Optional and the atomic references. */
public class Holders {
    public static String optionals(int seed) {
        Dice dice = new Dice(seed);
        String text = dice.flip() ? dice.text(2) : null;
        Optional<String> held = Optional.ofNullable(text);
        List<String> log = new ArrayList<>();
        held.ifPresent(log::add);
        held.ifPresentOrElse(log::add, () -> log.add("none"));
        return Transcript.of(
                () -> Optional.of(text),
                () -> held.get(),
                () -> held.isPresent() + " " + held.isEmpty() + held.hashCode() + log,
                () -> held.equals(Optional.empty()),
                () -> held.filter(String::isEmpty),
                () -> held.map(value -> value.isEmpty() ? null : value.length()),
                () -> held.flatMap(value -> value.isEmpty() ? null : Optional.of(1)),
                () -> held.or(() -> Optional.of("other")),
                () -> held.stream().toList(),
                () -> held.orElse("a") + held.orElseGet(() -> "b"),
                () -> held.orElseThrow(),
                () -> held.orElseThrow(IllegalStateException::new));
    }

    public static String atomicReferences(int seed) {
        Dice dice = new Dice(seed);
        List<Integer> first = List.of(seed);
        AtomicReference<List<Integer>> held = dice.flip() ? new AtomicReference<>()
                : new AtomicReference<>(first);
        AtomicBoolean flag = dice.flip() ? new AtomicBoolean() : new AtomicBoolean(true);
        return Script.run(dice, new Object[] {held, flag},
                () -> held.get() + " " + flag.get() + held.toString() + flag.toString(),
                () -> held.getAndSet(first),
                () -> held.compareAndSet(first, List.of(seed)),
                () -> held.getAndUpdate(old -> List.of(old.size())),
                () -> held.updateAndGet(old -> List.of()),
                () -> held.getAndAccumulate(first, (old, given) -> given),
                () -> held.accumulateAndGet(first, (old, given) -> old),
                () -> flag.getAndSet(dice.flip()),
                () -> flag.compareAndSet(dice.flip(), dice.flip()),
                Script.act(() -> held.set(null)),
                Script.act(() -> flag.set(dice.flip())));
    }
}
