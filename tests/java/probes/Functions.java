package probes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The default and static methods of the function types that take objects. */
public class Functions {
    public static String composed(int seed) {
        String text = new Dice(seed).text(3);
        List<String> log = new ArrayList<>();
        Consumer<String> note = log::add;
        BiConsumer<Integer, String> insert = log::add;
        Function<String, String> doubled = given -> given + given;
        BiFunction<String, String, String> joined = String::concat;
        Comparator<String> byLength = Comparator.comparing(String::length);
        note.andThen(note).accept(text);
        insert.andThen(insert).accept(1, "-");
        return Transcript.values(
                log,
                doubled.andThen(String::length).apply(text),
                doubled.compose(String::trim).apply(text),
                joined.andThen(doubled).apply(text, "!"),
                Function.identity().apply(text),
                UnaryOperator.identity().apply(text),
                BinaryOperator.minBy(byLength).apply(text, "x"),
                BinaryOperator.maxBy(byLength).apply(text, "x"));
    }

    public static String tests(int seed) {
        String text = new Dice(seed).text(2);
        Predicate<String> empty = String::isEmpty;
        BiPredicate<String, String> contains = String::contains;
        return Transcript.values(
                empty.negate().and(given -> given.charAt(0) > 'Z').test(text),
                empty.or(Predicate.isEqual("a")).test(text),
                Predicate.not(empty).test(text),
                contains.negate().test(text, "a"),
                contains.and(String::startsWith).test(text, "a"),
                contains.or((left, right) -> left.isEmpty()).test(text, "b"));
    }
}
