package probes;

import java.util.Iterator;

/** Loops, labels and switches. */
public class LanguageControl {
    private static final int TWO = 1 + 1;
    private static final String BEE = "b" + "ee";

    private enum Light { RED, AMBER, GREEN }

    private static final class Countdown implements Iterable<Integer> {
        private final int from;

        Countdown(int from) {
            this.from = from;
        }

        @Override
        public Iterator<Integer> iterator() {
            return new Iterator<>() {
                private int left = from;

                @Override
                public boolean hasNext() {
                    return left > 0;
                }

                @Override
                public Integer next() {
                    return left--;
                }
            };
        }
    }

    public static String forWithSeveralParts(int seed) {
        String log = "";
        int k;
        int m;
        for (int i = 0, j = new Dice(seed).between(0, 9); i < j; i++, j--) {
            if (i == 1) {
                continue;
            }
            log += i + ":" + j + " ";
        }
        for (k = 0, m = 5; ; k += 2) {
            if (k > m) {
                break;
            }
        }
        for (; k > 0; ) {
            log += k--;
        }
        return log;
    }

    public static String whileAndDo(int seed) {
        int n = new Dice(seed).between(-1, 6);
        String log = "";
        do {
            if (n % 2 == 0) {
                continue;
            }
            log += n;
        } while (--n > 0);
        while (n++ < 3) {
            log += "w";
        }
        return log + n;
    }

    public static String forEachOverAnArray(int seed) {
        int[] items = new Dice(seed).ints(5);
        int[] walked = items;
        String log = "";
        for (double item : walked) {
            items[items.length - 1] = 99;
            walked = null;
            item /= 2;
            log += item + " ";
        }
        for (int code : new char[] {'a', 'b'}) {
            log += code;
        }
        return log;
    }

    public static String forEachOverAnIterable(int seed) {
        Dice dice = new Dice(seed);
        Countdown countdown = dice.between(0, 5) == 0 ? null : new Countdown(dice.between(0, 5));
        String log = "";
        for (long item : countdown) {
            log += (item << 40) + " ";
        }
        for (var item : countdown) {
            log += item / 2;
        }
        return log;
    }

    public static String labels(int seed) {
        int stop = new Dice(seed).between(0, 12);
        String log = "";
        outer:
        for (int i = 0; i < 4; i++) {
            int j = 0;
            inner:
            while (true) {
                if (++j > i) {
                    continue outer;
                } else if (i * j == stop) {
                    break outer;
                } else if (i + j == stop) {
                    break inner;
                }
                log += i + "" + j + " ";
            }
            log += "| ";
        }
        return log;
    }

    public static String labelledBlockAndStackedLabels(int seed) {
        int n = new Dice(seed).between(0, 4);
        String log = "";
        block: {
            if (n == 0) {
                break block;
            }
            log += "inside";
        }
        first:
        second:
        for (int item : new int[] {1, 2, 3}) {
            if (item == n) {
                continue second;
            } else if (item > n + 1) {
                break first;
            }
            log += item;
        }
        return log;
    }

    @SuppressWarnings("fallthrough")
    public static String fallThrough(int seed) {
        String log = "";
        switch (new Dice(seed).between(-1, 6)) {
            case -1:
                log += "minus";
            case 0:
            case 1:
                int shared = 1;
                log += shared;
                break;
            default:
                log += "other";
            case TWO:
                shared = 2;
                log += shared;
            case 3, 4: {
                log += "last";
            }
        }
        return log;
    }

    public static String switchInsideALoop(int seed) {
        String log = "";
        loop:
        for (int item : new Dice(seed).ints(8)) {
            switch (item & 7) {
                case 0:
                    continue;
                case 1:
                    break loop;
                case 2:
                    if (item > 5) {
                        break;
                    }
                    log += "two";
                    break;
                case 3:
            }
            log += item;
        }
        return log;
    }

    public static String switchOnText(int seed) {
        switch (new Dice(seed).pick("Aa", "BB", "bee", "", "other", null)) {
            case "Aa":
                return "first";
            case "BB":
            case "":
                return "second";
            case BEE:
                return "constant";
            default:
                return "none";
        }
    }

    public static String switchOnCharsAndBoxes(int seed) {
        Dice dice = new Dice(seed);
        char c = (char) dice.between(97, 99);
        Integer boxed = dice.between(0, 6) == 0 ? null : Integer.valueOf(dice.between(97, 99));
        String log = "";
        switch (c) {
            case 97 -> log += "code";
            case 'b' -> log += "letter";
            default -> { }
        }
        switch (c + 0) {
            case 'a' -> log += "a";
            case 'a' + 2 -> log += "c";
        }
        switch (boxed) {
            case 97, 98 -> log += "low";
            default -> log += "high";
        }
        return log;
    }

    public static String switchOnAnEnum(int seed) {
        int index = new Dice(seed).between(0, 3);
        Light light = index == 3 ? null : Light.values()[index];
        int wait = switch (light) {
            case RED -> 30;
            case AMBER, GREEN -> 0;
        };
        switch (light) {
            case GREEN:
                return "go";
            default:
                return "wait " + wait;
        }
    }

    @SuppressWarnings("fallthrough")
    public static String yields(int seed) {
        int n = new Dice(seed).between(0, 5);
        return "<" + switch (n) {
            case 0:
                n += 10;
            case 1:
                yield n * 2;
            case 2:
                for (int i = 0; ; i++) {
                    if (i > n) {
                        yield i;
                    }
                }
            case 3:
                throw new IllegalStateException();
            default:
                switch (n) {
                    case 4:
                        yield (n + 1) * 2;
                    default:
                        break;
                }
                yield switch (n) {
                    default -> {
                        yield -n;
                    }
                };
        } + ">";
    }

    public static String switchExpressionPromotes(int seed) {
        int n = new Dice(seed).between(0, 2);
        var standalone = switch (n) {
            case 0 -> 1;
            case 1 -> 2.5;
            default -> 'a';
        };
        var letter = switch (n) {
            case 0 -> 'a';
            default -> 98;
        };
        Object targeted = switch (n) {
            case 0 -> 1;
            case 1 -> 2.5;
            default -> 'a';
        };
        return standalone + " " + letter + " " + targeted;
    }

    public static String localsOfOneNameInSiblingScopes(int seed) {
        String log = "";
        for (int i = 0; i < 2; i++) {
            int x = seed / 2;
            log += x;
        }
        for (char i = 'a'; i < 'c'; i++) {
            double x = seed;
            log += i + "" + x / 2;
        }
        return log;
    }

    public static String recursion(int seed) {
        int n = new Dice(seed).between(0, 12);
        return fibonacci(n) + " " + depth(n * 20);
    }

    public static String assertionsAreOff(int seed) {
        int n = 0;
        assert ++n < 0 : "never checked";
        synchronized (new Object()) {
            n += seed;
        }
        return "" + n;
    }

    private static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    private static int depth(int n) {
        return n == 0 ? 0 : 1 + depth(n - 1);
    }
}
