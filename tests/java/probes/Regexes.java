package probes;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Pattern, Matcher and the methods of String that use them. */
public class Regexes {
    private static String regex(Dice dice) {
        return dice.pick(
                "", " ", ",", "ab", "\\.", "a+", "b*", "\\s+", "\\W", "[^a-z]+", "^a|b$", ".",
                "\\d+?", "(a)(b)?", "(?i)[ab]", "(?<=a)", "(?=[A-Z])", "\\b", "(.)\\1",
                "\\p{Punct}", "(", "[");
    }

    private static String text(Dice dice) {
        return Samples.joined(dice, 9, "a", "a", "b", "B", "1", " ", ",", ".", "\n", "\u00e9");
    }

    private static String replacement(Dice dice) {
        return Samples.joined(dice, 2, "x", "-", "$0", "$1", "$12", "\\$", "${n}", "$", "\\");
    }

    private static String describe(MatchResult match, int group) {
        return Transcript.of(
                () -> match.start(),
                () -> match.end(),
                () -> match.group(),
                () -> match.groupCount(),
                () -> match.start(group),
                () -> match.end(group),
                () -> match.group(group));
    }

    public static String stringMethods(int seed) {
        Dice dice = new Dice(seed);
        String regex = regex(dice);
        String text = text(dice);
        return Transcript.of(
                () -> text.matches(regex),
                () -> text.split(regex),
                () -> text.split(regex, dice.between(-1, 3)),
                () -> text.replaceAll(regex, replacement(dice)),
                () -> text.replaceFirst(regex, replacement(dice)),
                () -> text.split(null));
    }

    public static String patterns(int seed) {
        Dice dice = new Dice(seed);
        String regex = regex(dice);
        // Comments are not modelled, nor is referring back while case is ignored.
        int refused = Pattern.COMMENTS | (regex.contains("\\1") ? Pattern.CASE_INSENSITIVE : 0);
        Pattern pattern = Pattern.compile(regex, dice.flip() ? 0 : dice.between(0, 63) & ~refused);
        String text = text(dice);
        String special = Samples.joined(dice, 4, "\\", "E", "Q", "$", "a");
        return Transcript.of(
                () -> pattern.pattern(),
                () -> pattern.toString(),
                () -> pattern.split(text),
                () -> pattern.split(new StringBuilder(text), 2),
                () -> pattern.splitAsStream(text).toArray(),
                () -> pattern.asPredicate().test(text),
                () -> pattern.asMatchPredicate().test(text),
                () -> Pattern.quote(special),
                () -> Pattern.matches(Pattern.quote(special), special),
                () -> Matcher.quoteReplacement(special));
    }

    public static String finding(int seed) {
        Dice dice = new Dice(seed);
        Matcher matcher = Pattern.compile(regex(dice)).matcher(text(dice));
        String found = describe(matcher, 0);
        while (matcher.find()) {
            found += describe(dice.flip() ? matcher : matcher.toMatchResult(), dice.between(-1, 2));
        }
        return found;
    }

    public static String anchoring(int seed) {
        Dice dice = new Dice(seed);
        Matcher matcher = Pattern.compile(regex(dice)).matcher(text(dice));
        return Transcript.of(
                () -> matcher.pattern(),
                () -> matcher.matches(),
                () -> matcher.reset().lookingAt(),
                () -> matcher.end(),
                () -> matcher.find(Samples.index(dice, 4)),
                () -> matcher.reset(text(dice)).find(),
                () -> matcher.group(),
                () -> matcher.reset().results().map(match -> describe(match, 0)).toArray());
    }

    private static String wander(Dice dice, Matcher matcher) {
        String trail = "";
        for (int i = 0; i < 8; i++) {
            boolean found =
                    switch (dice.between(0, 11)) {
                        case 0 -> matcher.matches();
                        case 1 -> matcher.lookingAt();
                        case 2 -> matcher.find(dice.between(0, 1));
                        default -> matcher.find();
                    };
            trail += found ? matcher.start() + "-" + matcher.end() + " " : "none ";
        }
        return trail;
    }

    public static String literalsAfterFailures(int seed) {
        Dice dice = new Dice(seed);
        Pattern pattern = Pattern.compile(dice.pick("", " ", "a", "aa", "\\.", "\\Qab ,\\E"));
        return wander(dice, pattern.matcher("a" + text(dice)));
    }

    public static String patternsAfterFailuresOrUnsupported(int seed) {
        Dice dice = new Dice(seed);
        String regex = dice.flip() ? regex(dice) : dice.pick("(?:ab?)+1", "(?<=a{2})b", "\\Ga");
        return wander(dice, Pattern.compile(regex).matcher("a" + text(dice)));
    }

    public static String findingPastTheEnd(int seed) {
        Dice dice = new Dice(seed);
        Matcher matcher = Pattern.compile(dice.pick("\\s+", "[ab]", "(a)b?")).matcher(text(dice));
        int count = 0;
        while (matcher.find()) {
            count++;
        }
        return Transcript.values(count, matcher.find(), matcher.find());
    }

    public static String namedGroups(int seed) {
        Dice dice = new Dice(seed);
        Matcher matcher = Pattern.compile("(?<n>a+)(?<rest>b)?").matcher(text(dice));
        String name = Samples.orNull(dice, dice.pick("n", "rest", "other"));
        return Transcript.of(
                () -> matcher.find(),
                () -> matcher.start(name),
                () -> matcher.end(name),
                () -> matcher.group(name),
                () -> matcher.replaceAll(replacement(dice)));
    }

    public static String replacing(int seed) {
        Dice dice = new Dice(seed);
        Matcher matcher = Pattern.compile(regex(dice)).matcher(text(dice));
        return Transcript.of(
                () -> matcher.replaceAll(match -> "<" + match.start() + ">"),
                () -> matcher.replaceFirst(match -> replacement(dice)),
                () -> matcher.replaceFirst(Samples.orNull(dice, "$0$0")));
    }

    public static String appending(int seed) {
        Dice dice = new Dice(seed);
        Matcher matcher = Pattern.compile(regex(dice)).matcher(text(dice));
        StringBuilder builder = new StringBuilder();
        StringBuffer buffer = new StringBuffer();
        while (matcher.find()) {
            if (dice.flip()) {
                matcher.appendReplacement(builder, "[$0]");
            } else if (dice.flip()) {
                matcher.appendReplacement(buffer, "_");
            }
        }
        return Transcript.values(matcher.appendTail(builder), matcher.appendTail(buffer));
    }

    public static String anyTextOrUnsupported(int seed) {
        Dice dice = new Dice(seed);
        String text = dice.flip() ? dice.text(8) : Samples.brokenText(dice);
        String regex = regex(dice);
        return Transcript.values(text.split(regex), text.replaceAll(regex, "-"));
    }
}
