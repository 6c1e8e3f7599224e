import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values to try for a spare parameter: small integers and pieces of the examples. */
final class Guesses {
    /** A value, and how much it counts against a match that needs it. */
    record Guess(Object value, int cost) {}

    private static final int LARGEST_SMALL_INTEGER = 32;
    private static final int COST_OF_ANY_GUESS = 10;
    private static final int COST_OF_SPELLING_THE_OUTPUT = 100;
    private static final Pattern TOKEN = Pattern.compile("\\p{L}+|\\d+|[^\\p{L}\\d]+");

    private final Map<Object, Guess> all = new LinkedHashMap<>();
    private final Map<Class<?>, List<Guess>> byType = new ConcurrentHashMap<>();
    private final Object output;

    /** Spare arguments are the same for all examples, so the first has the pieces that matter. */
    Guesses(List<Example> examples) {
        output = examples.get(0).output();
        add(true, 0);
        add(false, 0);
        add("", 0);
        add(List.of(), 0);
        for (long number = -1; number <= LARGEST_SMALL_INTEGER; number++) {
            add(number, number <= 1 ? 1 : 4);
        }
        addPieces(output);
        for (Object input : examples.get(0).inputs()) {
            addPieces(input);
            if (input instanceof String whole && output instanceof String part) {
                addDifference(whole, part);
                addDifference(part, whole);
            }
        }
    }

    /** The guesses that fit a parameter, cheapest first. */
    List<Guess> forType(Class<?> type) {
        return byType.computeIfAbsent(type, key -> all.values().stream()
                .filter(guess -> Values.convert(guess.value(), type) != Values.MISFIT)
                .sorted(Comparator.comparingInt(Guess::cost))
                .toList());
    }

    private void addPieces(Object value) {
        if (value instanceof String text) {
            add((long) text.length(), 6);
            text.chars().forEach(character -> addText(String.valueOf((char) character)));
            for (Matcher token = TOKEN.matcher(text); token.find();) {
                addText(token.group());
            }
        } else if (value instanceof List<?> items) {
            items.forEach(this::addPieces);
        } else if (value != null) {
            add(value, 6);
        }
    }

    /** What {@code whole} has on either side of {@code part}. */
    private void addDifference(String whole, String part) {
        int start = whole.indexOf(part);
        if (start >= 0) {
            addText(whole.substring(0, start));
            addText(whole.substring(start + part.length()));
        }
    }

    private void addText(String text) {
        boolean isPunctuation = text.chars().noneMatch(Character::isLetterOrDigit);
        add(text, text.length() + (isPunctuation ? 0 : 3));
    }

    private void add(Object value, int cost) {
        int penalty = value.equals(output) ? COST_OF_SPELLING_THE_OUTPUT : 0;
        all.putIfAbsent(value, new Guess(value, COST_OF_ANY_GUESS + cost + penalty));
    }
}
