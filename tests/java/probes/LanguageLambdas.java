package probes;

import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** Lambdas, method references, generics and inference. */
public class LanguageLambdas {
    private interface Step {
        int apply(int value);

        @Override
        boolean equals(Object other);

        default Step twice() {
            return value -> apply(this.apply(value));
        }
    }

    private static class Box<T> {
        final T item;

        Box(T item) {
            this.item = item;
        }

        T get() {
            return item;
        }

        <R> Box<R> map(Function<? super T, ? extends R> mapper) {
            return new Box<>(mapper.apply(item));
        }

        <R> Box<R> flatMap(Function<? super T, Box<R>> mapper) {
            return mapper.apply(item);
        }
    }

    private static final class LetterBox extends Box<Character> {
        LetterBox(char letter) {
            super(letter);
        }

        @Override
        Character get() {
            Supplier<Character> inherited = super::get;
            return (char) (inherited.get() + 1);
        }

        int code() {
            return item + 1;
        }
    }

    public static String capturesKeepTheValueOfTheirRound(int seed) {
        IntSupplier[] suppliers = new IntSupplier[3];
        int[] shared = {0};
        for (int i = 0; i < suppliers.length; i++) {
            int round = i * seed;
            suppliers[i] = () -> round + shared[0]++;
        }
        return suppliers[2].getAsInt() + " " + suppliers[0].getAsInt() + suppliers[1].getAsInt();
    }

    public static String nestedLambdas(int seed) {
        Function<Integer, Function<Character, Supplier<String>>> curried =
                a -> b -> () -> a + b + " " + b + seed;
        return curried.apply(1).apply('a').get();
    }

    public static String formsOfParameters(int seed) {
        IntBinaryOperator typed = (final int a, int b) -> a / b;
        IntBinaryOperator inferred = (var a, var b) -> {
            for (; ; a++) {
                if (a % b == 0) {
                    return a;
                }
            }
        };
        return typed.applyAsInt(seed, 2) + " " + inferred.applyAsInt(seed, 7);
    }

    public static String resultsAreConverted(int seed) {
        IntToDoubleFunction halved = value -> value / 2;
        ToIntFunction<Character> code = letter -> letter;
        ToLongFunction<String> length = String::length;
        Supplier<Object> boxed = () -> 'c';
        IntFunction<String> widened = LanguageLambdas::describe;
        return halved.applyAsDouble(seed) + " " + code.applyAsInt('a') + " "
                + (length.applyAsLong("abc") << 32) + boxed.get() + widened.apply(seed);
    }

    public static String defaultMethodOfALambda(int seed) {
        Step step = value -> value * 3 + 1;
        Object hidden = step;
        return step.twice().twice().apply(seed) + " " + (hidden instanceof Step)
                + (hidden instanceof Runnable) + step.equals(hidden);
    }

    public static String fourKindsOfMethodReference(int seed) {
        Function<Double, String> ofStatic = LanguageLambdas::describe;
        Supplier<Integer> bound = new Box<>(seed)::get;
        BiFunction<String, Integer, Character> unbound = String::charAt;
        Function<String, Box<String>> constructor = Box::new;
        IntFunction<int[][]> array = int[][]::new;
        return ofStatic.apply(0.5) + bound.get() + unbound.apply("abc", 1)
                + constructor.apply("s").get() + array.apply(2).length;
    }

    public static String boundReceiverIsEvaluatedOnce(int seed) {
        String text = new Dice(seed).flip() ? null : "abc";
        IntSupplier length;
        try {
            length = text::length;
        } catch (NullPointerException e) {
            return "at creation";
        }
        text = "";
        return length.getAsInt() + text;
    }

    public static String referencesDispatchOnTheReceiver(int seed) {
        Function<Box<Character>, Character> get = Box::get;
        LetterBox box = new LetterBox(new Dice(seed).unit());
        return "" + get.apply(box) + box.code();
    }

    public static String referenceToVariableArity(int seed) {
        IntBinaryOperator spread = LanguageLambdas::sum;
        ToIntFunction<int[]> whole = LanguageLambdas::sum;
        return spread.applyAsInt(seed, 2) + " " + whole.applyAsInt(new int[] {1, 2, 3});
    }

    public static String inferenceThroughAChain(int seed) {
        return new Box<>(seed).map(n -> n / 2.0).map(d -> d + "!").map(String::length)
                .flatMap(n -> new Box<>((char) ('a' + n))).map(c -> {
                    int code = c + 1;
                    return code * 10000000000L;
                }).get() / 3 + "";
    }

    public static String inferenceFromArguments(int seed) {
        var both = fold(new Integer[] {seed, 2, 3}, 0.5, (sum, item) -> sum + item / 2);
        return both / 2 + " " + (larger('a', 'b') + 1) + larger("x", "y").length()
                + LanguageLambdas.<Integer>larger(seed, 3) / 2;
    }

    public static String overloadChosenByTheLambda(int seed) {
        return run(() -> seed) + run(() -> { }) + run(value -> value + 1) + run(() -> sum(1))
                + measure((String text) -> text.length()) + measure((String text) -> 1L);
    }

    public static String lambdasInCastsAndConditionals(int seed) {
        Object cast = (Step) value -> -value;
        Step chosen = seed % 2 == 0 ? value -> value + 1 : (value -> value - 1);
        Step[] steps = {chosen, (Step) cast};
        return steps[0].apply(seed) + " " + steps[1].apply(seed);
    }

    public static String wildcards(int seed) {
        Box<? extends Number> number = new Box<>(seed);
        Box<? extends Integer> integer = new Box<>(seed);
        Box<?> anything = new LetterBox('a');
        return number.get().doubleValue() + " " + integer.get() / 2 + anything.get();
    }

    @SuppressWarnings({"rawtypes", "unchecked"})
    public static String pollutedHeapFailsAtTheUseOrUnsupported(int seed) {
        Box raw = new Dice(seed).flip() ? new Box("text") : new Box(1L);
        Box<String> box = raw;
        String item = box.get();
        return item;
    }

    private static <T, R> R fold(T[] items, R start, BiFunction<R, T, R> step) {
        R result = start;
        for (T item : items) {
            result = step.apply(result, item);
        }
        return result;
    }

    private static <T extends Object & Comparable<? super T>> T larger(T a, T b) {
        return a.compareTo(b) >= 0 ? a : b;
    }

    private static String describe(double value) {
        return "double " + value;
    }

    private static String describe(String value) {
        return "string " + value;
    }

    private static int sum(int... values) {
        int sum = 0;
        for (int value : values) {
            sum += value;
        }
        return sum;
    }

    private static String run(Runnable action) {
        action.run();
        return "ran ";
    }

    private static String run(Supplier<Integer> supplier) {
        return "got " + supplier.get();
    }

    private static String run(Step step) {
        return "stepped " + step.apply(1);
    }

    @SuppressWarnings("overloads")
    private static String measure(ToIntFunction<String> measure) {
        return "int " + measure.applyAsInt("abc");
    }

    @SuppressWarnings("overloads")
    private static String measure(ToLongFunction<String> measure) {
        return "long " + measure.applyAsLong("abc");
    }
}
