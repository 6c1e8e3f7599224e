package probes;

import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** Inner, local and anonymous classes, and what they see of their surroundings. */
public class LanguageNesting {
    private int count;

    private class Inner {
        int count = 100;

        int bump() {
            return ++LanguageNesting.this.count + count;
        }

        class Innermost {
            int all() {
                return bump() + count + doubled();
            }
        }
    }

    private final class Special extends Inner {
        int both() {
            return bump() + doubled();
        }
    }

    private abstract static class Greeter {
        final String name;
        final String early;

        Greeter(String name) {
            this.name = name;
            this.early = greet();
        }

        abstract String greet();
    }

    private static final class Node {
        int value;
        Node next;

        Node(int value, Node next) {
            this.value = value;
            this.next = next;
        }
    }

    public static String innerObjectsShareTheirOuter(int seed) {
        LanguageNesting outer = new LanguageNesting();
        outer.count = seed;
        Inner inner = outer.new Inner();
        return inner.bump() + " " + inner.new Innermost().all() + " " + outer.special().both() + " "
                + outer.count;
    }

    public static String outerMustNotBeNull(int seed) {
        LanguageNesting outer = new Dice(seed).flip() ? null : new LanguageNesting();
        return "" + outer.new Inner().count;
    }

    public static String anonymousClassCapturesBeforeItsSuperConstructor(int seed) {
        String name = "local";
        Greeter greeter = new Greeter("field") {
            int calls = 10;

            {
                calls += seed;
            }

            @Override
            String greet() {
                return name + seed + ":" + calls++;
            }
        };
        return greeter.early + " " + greeter.greet() + name;
    }

    public static String localClassCaptures(int seed) {
        int step = seed + 1;
        class Counter {
            int value;

            Counter(int value) {
                this.value = value;
            }

            Counter next() {
                return new Counter(value + step);
            }
        }
        class Doubler extends Counter {
            Doubler() {
                super(step * 2);
            }
        }
        Supplier<Counter> later = () -> new Counter(5);
        Supplier<Counter> referred = Doubler::new;
        return later.get().next().next().value + " " + referred.get().next().value;
    }

    public static String capturesPassThroughSeveralLevels(int seed) {
        Supplier<IntSupplier> outer = () -> new IntSupplier() {
            private final int own = seed * 2;

            @Override
            public int getAsInt() {
                IntSupplier inner = () -> new Object() {
                    int sum() {
                        return own + seed;
                    }
                }.sum() + this.own;
                return inner.getAsInt();
            }
        };
        return "" + outer.get().getAsInt();
    }

    public static String thisInLambdasAndAnonymousClasses(int seed) {
        LanguageNesting outer = new LanguageNesting();
        outer.count = seed;
        return outer.fromInside();
    }

    public static String varKeepsAnAnonymousType(int seed) {
        var tally = new Object() {
            long total = seed;
            char mark = 'a';
        };
        var small = (byte) seed;
        var items = new double[] {seed};
        tally.total <<= 33;
        tally.mark++;
        small += 200;
        return tally.total + " " + tally.mark + small + items[0];
    }

    public static String localTypes(int seed) {
        interface Shape {
            int area();
        }
        record Square(int side) implements Shape {
            @Override
            public int area() {
                return side * side;
            }
        }
        enum Size { SMALL, LARGE }
        Shape shape = new Square(seed);
        return shape + " " + (shape.area() > 50 ? Size.LARGE : Size.SMALL);
    }

    public static String linkedNodes(int seed) {
        Node head = null;
        for (int item : new Dice(seed).ints(6)) {
            head = new Node(item, head);
        }
        Node reversed = null;
        while (head != null) {
            Node next = head.next;
            head.next = reversed;
            reversed = head;
            head = next;
        }
        return reversed.value + " " + reversed.next.value;
    }

    private int doubled() {
        return count * 2;
    }

    private Special special() {
        return new Special();
    }

    private String fromInside() {
        IntSupplier lambda = () -> this.count++;
        IntSupplier reference = this::doubled;
        Supplier<Inner> constructor = Inner::new;
        Inner anonymous = new Inner() {
            @Override
            int bump() {
                return super.bump() + count + doubled();
            }
        };
        return lambda.getAsInt() + " " + reference.getAsInt() + " " + anonymous.bump() + " "
                + constructor.get().bump();
    }
}
