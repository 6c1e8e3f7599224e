import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Tries one function with the inputs in every order, and guesses for the parameters left over. */
final class Trial {
    private static final int MAX_SPARE_PARAMETERS = 2;
    private static final int SPARE = -1;
    private static final int NO_MATCH = Integer.MAX_VALUE;

    private final Method function;
    private final Class<?>[] types;
    private final List<Example> examples;
    private final Guesses guesses;
    private final Caller caller;

    /** For each parameter, the index of the input that it takes, or {@link #SPARE}. */
    private final int[] sources;
    private final Object[] spareValues;
    private int bestCost = NO_MATCH;

    Trial(Method function, List<Example> examples, Guesses guesses, Caller caller) {
        this.function = function;
        this.types = function.getParameterTypes();
        this.examples = examples;
        this.guesses = guesses;
        this.caller = caller;
        this.sources = new int[types.length];
        this.spareValues = new Object[types.length];
        Arrays.fill(sources, SPARE);
    }

    Optional<Match> bestMatch() {
        Example first = examples.get(0);
        if (types.length - first.inputs().size() <= MAX_SPARE_PARAMETERS
                && Values.mayReturn(function.getReturnType(), first.output())) {
            placeInput(0);
        }
        return bestCost == NO_MATCH
                ? Optional.empty()
                : Optional.of(new Match(function.getName(), bestCost));
    }

    private void placeInput(int input) {
        if (input == examples.get(0).inputs().size()) {
            guessFrom(0, 0);
            return;
        }
        for (int parameter = 0; parameter < types.length; parameter++) {
            if (sources[parameter] == SPARE && fits(input, types[parameter])) {
                sources[parameter] = input;
                placeInput(input + 1);
                sources[parameter] = SPARE;
            }
        }
    }

    private boolean fits(int input, Class<?> type) {
        for (Example example : examples) {
            if (Values.convert(example.inputs().get(input), type) == Values.MISFIT) {
                return false;
            }
        }
        return true;
    }

    private void guessFrom(int parameter, int cost) {
        if (cost >= bestCost) {
            return;
        }
        if (parameter == types.length) {
            bestCost = satisfiesAll() ? cost : bestCost;
        } else if (sources[parameter] != SPARE) {
            guessFrom(parameter + 1, cost);
        } else {
            for (Guesses.Guess guess : guesses.forType(types[parameter])) {
                spareValues[parameter] = guess.value();
                guessFrom(parameter + 1, cost + guess.cost());
            }
        }
    }

    private boolean satisfiesAll() {
        for (Example example : examples) {
            if (!satisfies(example)) {
                return false;
            }
        }
        return true;
    }

    private boolean satisfies(Example example) {
        // Converted afresh for each call, because the function may change its arguments.
        Object[] arguments = new Object[types.length];
        for (int parameter = 0; parameter < types.length; parameter++) {
            int source = sources[parameter];
            Object value = source == SPARE ? spareValues[parameter] : example.inputs().get(source);
            arguments[parameter] = Values.convert(value, types[parameter]);
        }
        Object result = caller.call(function, arguments);
        boolean inPlace = function.getReturnType() == void.class && result != Caller.FAILED;
        return Values.agree(inPlace ? arguments[0] : result, example.output());
    }
}
