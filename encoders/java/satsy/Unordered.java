package satsy;

/**
 * A set or map whose iteration order in the JVM may be unknown. Iterating over it may then be
 * unsupported, but it can still be a result, because results compare without order.
 */
public interface Unordered {
    /** The items of a set, or the entries of a map, in any order. */
    Object[] members();

    /** Whether the order is unknown at present. */
    boolean hidesOrder();
}
