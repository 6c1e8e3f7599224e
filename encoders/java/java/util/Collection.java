package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import satsy.stream.ObjectPipeline;
import satsy.stream.Sources;

public interface Collection<E> extends Iterable<E> {
    int size();

    boolean isEmpty();

    boolean contains(Object item);

    Iterator<E> iterator();

    Object[] toArray();

    <T> T[] toArray(T[] target);

    default <T> T[] toArray(IntFunction<T[]> newArray) {
        T[] empty = newArray.apply(0);
        return toArray(empty);
    }

    boolean add(E item);

    boolean remove(Object item);

    boolean containsAll(Collection<?> items);

    boolean addAll(Collection<? extends E> items);

    boolean removeAll(Collection<?> items);

    boolean retainAll(Collection<?> items);

    default boolean removeIf(Predicate<? super E> test) {
        Objects.requireNonNull(test);
        boolean changed = false;
        for (Iterator<E> items = iterator(); items.hasNext(); ) {
            if (test.test(items.next())) {
                items.remove();
                changed = true;
            }
        }
        return changed;
    }

    void clear();

    boolean equals(Object other);

    int hashCode();

    default Stream<E> stream() {
        return new ObjectPipeline<E>(Sources.of(this));
    }
}
