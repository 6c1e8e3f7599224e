package satsy;

import java.util.Comparator;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/**
 * The functions that a search passes for a parameter that takes one, the likeliest first. The
 * evaluator and the worker both call these methods. Satsy reads each line as text too, for the type
 * and for what to print, so a method must stay on one line.
 */
final class Stock {
    private Stock() {}

    static <T extends Comparable<T>> Comparator<T> natural() { return Comparator.naturalOrder(); }
    static <T extends Comparable<T>> Comparator<T> reversed() { return Comparator.reverseOrder(); }

    static Comparator<String> byLength() { return Comparator.comparing(String::length); }
    static Comparator<String> ignoringCase() { return String.CASE_INSENSITIVE_ORDER; }
    static Comparator<String> longestFirst() { return Comparator.comparing(String::length).reversed(); }

    static Comparator<Integer> byMagnitude() { return Comparator.comparingInt(Math::abs); }

    static Predicate<Integer> isEven() { return x -> x % 2 == 0; }
    static Predicate<Integer> isOdd() { return x -> x % 2 != 0; }
    static Predicate<Integer> isPositive() { return x -> x > 0; }
    static Predicate<Integer> isNegative() { return x -> x < 0; }

    static Predicate<String> isEmpty() { return String::isEmpty; }
    static Predicate<String> isNotEmpty() { return s -> !s.isEmpty(); }
    static Predicate<String> isBlank() { return String::isBlank; }

    static Predicate<Character> isDigit() { return Character::isDigit; }
    static Predicate<Character> isLetter() { return Character::isLetter; }
    static Predicate<Character> isUpperCase() { return Character::isUpperCase; }
    static Predicate<Character> isWhitespace() { return Character::isWhitespace; }

    static <T> Predicate<T> isPresent() { return Objects::nonNull; }
    static <T> Predicate<T> isAbsent() { return Objects::isNull; }

    static IntPredicate isEvenInt() { return x -> x % 2 == 0; }
    static IntPredicate isOddInt() { return x -> x % 2 != 0; }
    static IntPredicate isPositiveInt() { return x -> x > 0; }
    static IntPredicate isNegativeInt() { return x -> x < 0; }
    static IntPredicate isDigitCode() { return Character::isDigit; }
    static IntPredicate isLetterCode() { return Character::isLetter; }
    static IntPredicate isUpperCaseCode() { return Character::isUpperCase; }
    static IntPredicate isWhitespaceCode() { return Character::isWhitespace; }

    static LongPredicate isEvenLong() { return x -> x % 2 == 0; }
    static LongPredicate isOddLong() { return x -> x % 2 != 0; }
    static LongPredicate isPositiveLong() { return x -> x > 0; }

    static DoublePredicate isPositiveDouble() { return x -> x > 0; }

    static <T> BiPredicate<T, T> areEqual() { return Objects::equals; }

    static Function<String, Integer> length() { return String::length; }
    static Function<String, Integer> parsed() { return Integer::parseInt; }

    static Function<String, Character> initial() { return s -> s.charAt(0); }

    static UnaryOperator<String> upperCase() { return String::toUpperCase; }
    static UnaryOperator<String> lowerCase() { return String::toLowerCase; }
    static UnaryOperator<String> trimmed() { return String::trim; }

    static UnaryOperator<Integer> magnitude() { return Math::abs; }
    static UnaryOperator<Integer> square() { return x -> x * x; }
    static UnaryOperator<Integer> doubled() { return x -> x * 2; }
    static UnaryOperator<Integer> parity() { return x -> x % 2; }
    static UnaryOperator<Integer> negated() { return x -> -x; }

    static <T> Function<T, String> text() { return Object::toString; }

    static <T> UnaryOperator<T> same() { return x -> x; }

    static ToIntFunction<String> lengthAsInt() { return String::length; }
    static ToIntFunction<String> parsedAsInt() { return Integer::parseInt; }

    static ToIntFunction<Integer> unboxed() { return Integer::intValue; }
    static ToIntFunction<Integer> magnitudeAsInt() { return Math::abs; }

    static IntUnaryOperator magnitudeOfInt() { return Math::abs; }
    static IntUnaryOperator squareOfInt() { return x -> x * x; }
    static IntUnaryOperator doubledInt() { return x -> x * 2; }
    static IntUnaryOperator negatedInt() { return x -> -x; }

    static IntFunction<String> textOfInt() { return Integer::toString; }

    static DoubleUnaryOperator magnitudeOfDouble() { return Math::abs; }
    static DoubleUnaryOperator root() { return Math::sqrt; }

    static BinaryOperator<Integer> sum() { return Integer::sum; }
    static BinaryOperator<Integer> product() { return (x, y) -> x * y; }
    static BinaryOperator<Integer> greater() { return Integer::max; }
    static BinaryOperator<Integer> lesser() { return Integer::min; }
    static BinaryOperator<Integer> difference() { return (x, y) -> x - y; }

    static BinaryOperator<Double> sumOfFractions() { return Double::sum; }

    static BinaryOperator<String> joined() { return String::concat; }

    static IntBinaryOperator sumOfInts() { return Integer::sum; }
    static IntBinaryOperator productOfInts() { return (x, y) -> x * y; }
    static IntBinaryOperator greaterInt() { return Math::max; }
    static IntBinaryOperator lesserInt() { return Math::min; }

    static LongBinaryOperator sumOfLongs() { return Long::sum; }
    static LongBinaryOperator productOfLongs() { return (x, y) -> x * y; }

    static DoubleBinaryOperator sumOfDoubles() { return Double::sum; }
    static DoubleBinaryOperator productOfDoubles() { return (x, y) -> x * y; }
}
