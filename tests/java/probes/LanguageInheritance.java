package probes;

/** Dispatch, hiding, default methods and the order of construction. */
public class LanguageInheritance {
    private interface Named {
        String PREFIX = "name:";

        default String name() {
            return PREFIX + suffix();
        }

        private String suffix() {
            return "named";
        }

        static String kind() {
            return "interface";
        }
    }

    private interface Titled extends Named {
        @Override
        default String name() {
            return "titled/" + Named.super.name();
        }
    }

    private static class Plain implements Named { }

    private static final class Both extends Plain implements Titled { }

    private static class Animal {
        String label = "animal";
        String log = "field;";

        {
            log += "block;";
        }

        Animal() {
            this("default");
            log += "no arguments;";
        }

        Animal(String origin) {
            log += origin + ";" + sound() + ";";
        }

        static String family() {
            return "animals";
        }

        public String name() {
            return "from the class";
        }

        String sound() {
            return "silence";
        }

        Object self() {
            return this;
        }

        private String secret() {
            return "animal secret";
        }

        String tell() {
            return secret() + family() + label;
        }
    }

    private static class Dog extends Animal implements Titled {
        final int legs = 4;
        double label = 1;
        int tricks = 3;
        int untouched;

        Dog() { }

        Dog(int tricks) {
            super("trained" + tricks);
            this.tricks += tricks;
        }

        static String family() {
            return "dogs";
        }

        @Override
        String sound() {
            untouched = 9;
            return "woof" + tricks + legs;
        }

        @Override
        Dog self() {
            return this;
        }

        String secret() {
            return "dog secret";
        }

        String labels() {
            return label + super.label + ((Animal) this).label + PREFIX;
        }
    }

    private static final class Puppy extends Dog {
        @Override
        String sound() {
            return "small " + super.sound();
        }
    }

    private abstract static class Judge<T> {
        abstract String judge(T value);

        String judge(int value) {
            return "primitive";
        }

        String twice(T value) {
            return judge(value) + judge(value);
        }
    }

    private static final class TextJudge extends Judge<String> {
        @Override
        String judge(String value) {
            return "text" + value.length();
        }

        String judge(Integer value) {
            return "unrelated";
        }
    }

    private static final class Version implements Comparable<Version> {
        private final int number;

        Version(int number) {
            this.number = number;
        }

        @Override
        public int compareTo(Version other) {
            return number - other.number;
        }

        boolean equals(Version other) {
            return number == other.number;
        }

        @Override
        public String toString() {
            return "v" + number;
        }
    }

    public static String orderOfConstruction(int seed) {
        Dog dog = new Dice(seed).flip() ? new Dog(seed) : new Puppy();
        return dog.log + dog.tricks + dog.untouched;
    }

    public static String virtualCalls(int seed) {
        Animal[] animals = {new Animal(), new Dog(), new Puppy(), null};
        return animals[new Dice(seed).between(0, 3)].sound();
    }

    public static String fieldsAndStaticMethodsAreHidden(int seed) {
        Dog dog = new Dog();
        Animal animal = dog;
        animal.label += seed;
        dog.label /= 2;
        return dog.labels() + animal.tell() + animal.secret() + dog.secret() + Puppy.family();
    }

    @SuppressWarnings("static")
    public static String staticMembersThroughAnInstance(int seed) {
        Animal none = null;
        int[] calls = {0};
        return none.family() + counted(calls).family() + counted(calls).PREFIX + calls[0];
    }

    public static String defaultMethods(int seed) {
        Named[] all = {new Plain(), new Both(), new Dog(), new Titled() { }};
        return all[new Dice(seed).between(0, 3)].name() + Named.kind();
    }

    public static String covariantResults(int seed) {
        Animal animal = new Dog(seed);
        return new Dog(seed).self().tricks + " " + (animal.self() == animal);
    }

    public static String overridingAGenericMethod(int seed) {
        TextJudge exact = new TextJudge();
        Judge<String> general = exact;
        Comparable<Version> version = new Version(seed);
        return general.twice("abc") + exact.judge(1) + exact.judge(Integer.valueOf(1))
                + version.compareTo(new Version(3)) + version;
    }

    public static String overloadedEqualsDoesNotOverride(int seed) {
        Version version = new Version(seed);
        Object same = new Version(seed);
        return "" + version.equals(same) + version.equals((Version) same) + same.equals(version);
    }

    public static String castsOfObjects(int seed) {
        Dice dice = new Dice(seed);
        Object[] values = {new Animal(), new Puppy(), new Both(), null, "text"};
        Object value = values[dice.between(0, 4)];
        return "" + (dice.flip() ? (Dog) value == null : (Named & Titled) value == null);
    }

    private static Dog counted(int[] calls) {
        calls[0]++;
        return null;
    }
}
