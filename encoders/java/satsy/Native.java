package satsy;

/**
 * The evaluator's own operations. The front end lowers each call to one IR operation.
 *
 * <p>The text and integer operations also work on unknown values, which is what lets z3 solve
 * through a model. None checks its arguments: a model tests for null and for bounds first.
 */
public final class Native {
    /** The message of an exception whose wording in the JVM is not modelled. */
    public static final String UNKNOWN_MESSAGE = "\0unknown";

    private Native() {}

    /** Ends the evaluation as unsupported. It never returns, so callers may throw its result. */
    public static native RuntimeException unsupported(String reason);

    /** Whether a string, number or boolean is concrete, so that {@code Pure} can take it. */
    public static native boolean isKnown(Object value);

    /** Chooses between two integers without splitting the path. */
    public static native int select(boolean condition, int then, int otherwise);

    public static native long select(boolean condition, long then, long otherwise);

    public static native int length(String text);

    public static native char unitAt(String text, int index);

    /** Always a new string, even when it spans all of the text. */
    public static native String slice(String text, int from, int to);

    /** The first occurrence at or after {@code from}, which lies in 0..length; or -1. */
    public static native int find(String text, String part, int from);

    public static native boolean textEquals(String left, String right);

    public static native boolean startsWith(String text, String prefix);

    public static native boolean endsWith(String text, String suffix);

    public static native String unitText(char unit);

    public static native String textOf(char[] units, int from, int to);

    public static native String decimal(long value);

    /** The same box, after noting that equal boxes need no longer be the same object. */
    public static native <T> T freshBox(T box);

    public static native int arrayLength(Object array);

    /** An item of any array, boxed. */
    public static native Object arrayGet(Object array, int index);

    /** Stores a reference, or a box of exactly the item type of a primitive array. */
    public static native void arraySet(Object array, int index, Object item);

    /** Copies as if through a buffer. Throws ArrayStoreException at the first unfit reference. */
    public static native void arrayCopy(Object source, int from, Object target, int to, int count);

    public static native Object newArray(Class<?> itemType, int length);

    /** A new object or array of the same class with the same fields or items. */
    public static native <T> T shallowCopy(T object);

    /** Whether the class of an object, which is not null, has the hashCode of Object. */
    private static native boolean inheritsHashCode(Object object);

    /** Whether the hash code of an object, which is not null, differs from run to run. */
    public static boolean hasIdentityHash(Object object) {
        return inheritsHashCode(object) || object instanceof Enum || object instanceof Class;
    }

    public static native Class<?> classOf(Object object);

    /** The item type of an array class, or null. */
    public static native Class<?> itemType(Class<?> type);

    /** A new array of the constants of an enum, or null for any other class. */
    public static native Object[] enumConstants(Class<?> type);

    /** What {@code Class.getName} gives. */
    public static native String className(Class<?> type);

    public static native String simpleClassName(Class<?> type);

    public static native boolean isSubclass(Class<?> type, Class<?> ancestor);
}
