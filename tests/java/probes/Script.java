package probes;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;

/** Calls drawn at random and run one after another on a subject whose state they share. */
final class Script {
    private static final int STEPS = 40;

    private Script() {}

    /** What each call gave or threw, and now and then the subject. */
    static String run(Dice dice, Object subject, Transcript.Call... calls) {
        String text = "";
        for (int step = 1; step <= STEPS; step++) {
            int choice = dice.between(0, calls.length - 1);
            text += choice + " " + Transcript.of(calls[choice]);
            if (step % 8 == 0) {
                text += Transcript.of(() -> subject);
            }
        }
        return text;
    }

    static Transcript.Call act(Transcript.Action action) {
        return () -> {
            action.run();
            return "done";
        };
    }

    /** Small enough to repeat, and now and then null. */
    static Integer item(Dice dice) {
        return dice.between(0, 24) == 0 ? null : Integer.valueOf(dice.between(-4, 12));
    }

    /** Holds no null. */
    static List<Integer> numbers(Dice dice, int longest) {
        List<Integer> numbers = new ArrayList<>();
        for (int number : dice.ints(longest)) {
            numbers.add(number);
        }
        return numbers;
    }

    /** One under which unequal numbers tie, one that never lets any tie, and two plain ones. */
    static Comparator<Integer> order(Dice dice) {
        switch (dice.between(0, 3)) {
            case 0:
                return (left, right) -> left / 3 - right / 3;
            case 1:
                return (left, right) -> left < right ? -1 : 1;
            case 2:
                return Comparator.reverseOrder();
            default:
                return null;
        }
    }

    /** Goes through the items, removing some on the way. */
    static <T> List<String> thin(Dice dice, Iterator<T> items) {
        List<String> seen = new ArrayList<>();
        while (items.hasNext()) {
            seen.add(String.valueOf(items.next()));
            if (dice.between(0, 3) == 0) {
                items.remove();
            }
        }
        return seen;
    }

    /** What every collection can do. */
    static String onCollection(Dice dice, Collection<Integer> items) {
        List<Integer> seen = new ArrayList<>();
        return run(dice, items,
                () -> items.add(item(dice)),
                () -> items.addAll(numbers(dice, 9)),
                () -> items.remove(item(dice)),
                () -> items.contains(item(dice)),
                () -> items.containsAll(numbers(dice, 2)),
                () -> items.removeAll(numbers(dice, 5)),
                () -> dice.flip() && items.retainAll(numbers(dice, 30)),
                () -> items.removeIf(item -> item != null && item % 5 == 0),
                () -> items.size() + " " + items.isEmpty(),
                () -> items.toArray(),
                () -> items.toArray(new Integer[dice.between(0, 8)]),
                () -> items.toArray(Number[]::new),
                () -> items.stream().limit(3).toList(),
                () -> thin(dice, items.iterator()),
                () -> items.iterator().next(),
                () -> drained(seen, () -> items.forEach(seen::add)),
                () -> drained(seen, () -> items.iterator().forEachRemaining(seen::add)),
                act(() -> items.iterator().remove()),
                act(() -> seldom(dice, items::clear)));
    }

    /** What an action has put in a log, which is left empty. */
    static String drained(List<?> log, Runnable action) {
        log.clear();
        action.run();
        return log.toString();
    }

    static void seldom(Dice dice, Runnable action) {
        if (dice.between(0, 3) == 0) {
            action.run();
        }
    }
}
