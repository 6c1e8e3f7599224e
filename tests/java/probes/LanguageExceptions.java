package probes;

/** Throwing, catching, finally blocks and resources. */
public class LanguageExceptions {
    private static class Refusal extends Exception {
        private static final long serialVersionUID = 1L;

        final int code;

        Refusal(int code) {
            super("code " + code);
            this.code = code;
        }
    }

    private static final class Door implements AutoCloseable {
        private final String[] log;
        private final String name;
        private final boolean jams;

        Door(String[] log, String name, boolean jams) {
            this.log = log;
            this.name = name;
            this.jams = jams;
            log[0] += "open " + name + ";";
        }

        @Override
        public void close() {
            log[0] += "close " + name + ";";
            if (jams) {
                throw new IllegalStateException(name);
            }
        }
    }

    public static String firstFittingCatchWins(int seed) {
        try {
            fail(new Dice(seed).between(0, 7));
            return "nothing";
        } catch (ArithmeticException | NegativeArraySizeException e) {
            return "either " + (e instanceof ArithmeticException);
        } catch (IndexOutOfBoundsException e) {
            return "index";
        } catch (RuntimeException e) {
            return "runtime " + (e instanceof ClassCastException);
        } catch (Refusal e) {
            return e.getMessage() + e.code;
        }
    }

    public static String finallyRunsOnEveryWayOut(int seed) {
        String log = "";
        for (int item : new Dice(seed).ints(6)) {
            try {
                try {
                    if (item % 4 == 0) {
                        continue;
                    } else if (item % 7 == 0) {
                        break;
                    }
                    log += 6 / (item % 3);
                } finally {
                    log += "f";
                }
            } catch (ArithmeticException e) {
                log += "c";
            } finally {
                log += "F";
            }
        }
        return log;
    }

    public static String finallyDoesNotChangeTheReturnedValue(int seed) {
        String result = "before" + seed;
        try {
            return result;
        } finally {
            result = "after";
        }
    }

    @SuppressWarnings("finally")
    public static String finallyOverrides(int seed) {
        Dice dice = new Dice(seed);
        while (true) {
            try {
                return "try " + 1 / dice.between(0, 1);
            } finally {
                if (dice.flip()) {
                    return "finally";
                } else if (dice.flip()) {
                    throw new IllegalArgumentException();
                } else if (dice.flip()) {
                    break;
                }
            }
        }
        return "broke out";
    }

    public static String abandonedInnerReturn(int seed) {
        try {
            return "outer" + seed;
        } finally {
            inner:
            try {
                return "inner";
            } finally {
                if (seed % 2 == 0) {
                    break inner;
                }
            }
        }
    }

    public static String catchDoesNotCatchItsSibling(int seed) {
        try {
            return "" + 1 / new Dice(seed).between(0, 1);
        } catch (ArithmeticException e) {
            throw new IllegalStateException(e);
        } catch (IllegalStateException e) {
            return "sibling";
        }
    }

    public static String causeIsKept(int seed) {
        Refusal refusal = new Refusal(seed);
        try {
            throw new RuntimeException("outer", refusal);
        } catch (final Throwable e) {
            return e.getMessage() + (e.getCause() == refusal) + ((Refusal) e.getCause()).code;
        }
    }

    public static String throwingNull(int seed) {
        RuntimeException thrown = new Dice(seed).flip() ? null : new IllegalStateException();
        throw thrown;
    }

    public static String resourcesCloseInReverse(int seed) {
        Dice dice = new Dice(seed);
        String[] log = {""};
        try (Door a = new Door(log, "a", dice.flip());
                var b = dice.flip() ? null : new Door(log, "b", dice.flip())) {
            log[0] += a.name + (b == null);
            if (dice.flip()) {
                throw new IllegalArgumentException("body");
            }
        } catch (RuntimeException e) {
            log[0] += e.getMessage() + e.getSuppressed().length;
        } finally {
            log[0] += "finally";
        }
        return log[0];
    }

    public static String resourceThatAlreadyExists(int seed) {
        String[] log = {""};
        Door door = new Door(log, "door", new Dice(seed).flip());
        return through(door) + log[0];
    }

    public static String yieldPassesThroughFinally(int seed) {
        int n = new Dice(seed).between(0, 2);
        int result = 100 + switch (n) {
            default -> {
                try {
                    yield 10 / n;
                } catch (ArithmeticException e) {
                    yield -1;
                } finally {
                    n = 7;
                }
            }
        };
        return result + " " + n;
    }

    private static String through(Door door) {
        try (door) {
            return door.log[0];
        }
    }

    private static int fail(int how) throws Refusal {
        int[] none = null;
        Object text = "text";
        return switch (how) {
            case 0 -> 1 / how;
            case 1 -> new int[-how].length;
            case 2 -> (new int[how])[how];
            case 3 -> none.length;
            case 4 -> (Integer) text;
            case 5 -> throw new Refusal(how);
            case 6 -> throw new AssertionError();
            default -> 0;
        };
    }
}
