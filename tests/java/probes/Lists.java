package probes;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.EmptyStackException;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import java.util.Stack;
import java.util.Vector;
import java.util.function.Predicate;

/** Every kind of list, through the methods of Collection and List. */
public class Lists {
    private static List<Integer> changeable(Dice dice) {
        List<Integer> items = Script.numbers(dice, 8);
        switch (dice.between(0, 5)) {
            case 0:
                return new LinkedList<>(items);
            case 1:
                return new Vector<>(items);
            case 2:
                return Collections.synchronizedList(items);
            case 3:
                return items.subList(items.size() / 3, items.size());
            case 4:
                return new Wrapper(items);
            default:
                return items;
        }
    }

    private static List<Integer> fixed(Dice dice) {
        List<Integer> items = Script.numbers(dice, 5);
        switch (dice.between(0, 7)) {
            case 0:
                return Arrays.asList(items.toArray(new Integer[0]));
            case 1:
                return Collections.unmodifiableList(dice.flip() ? items : new LinkedList<>(items));
            case 2:
                return Collections.nCopies(items.size(), 3);
            case 3:
                return Collections.emptyList();
            case 4:
                return Collections.singletonList(5);
            case 5:
                return items.stream().toList();
            default:
                return List.copyOf(items);
        }
    }

    private static final class Wrapper extends AbstractList<Integer> {
        private final List<Integer> items;

        Wrapper(List<Integer> items) {
            this.items = items;
        }

        public int size() {
            return items.size();
        }

        public Integer get(int index) {
            return items.get(index);
        }

        public Integer set(int index, Integer item) {
            return items.set(index, item);
        }

        public void add(int index, Integer item) {
            items.add(index, item);
            modCount++;
        }

        public Integer remove(int index) {
            modCount++;
            return items.remove(index);
        }
    }

    private static int index(Dice dice, List<?> list) {
        return dice.between(-1, list.size() + 1);
    }

    private static String onList(Dice dice, List<Integer> list) {
        return Script.run(dice, list,
                () -> list.get(index(dice, list)),
                () -> list.set(index(dice, list), dice.between(0, 9)),
                () -> list.remove(index(dice, list)),
                () -> list.addAll(index(dice, list), Script.numbers(dice, 2)),
                () -> list.indexOf(Script.item(dice)),
                () -> list.lastIndexOf(Script.item(dice)),
                () -> list.subList(index(dice, list), index(dice, list)),
                () -> list.equals(new ArrayList<>(list)) + " " + list.equals(List.of(5)),
                () -> list.hashCode() + " " + (list instanceof RandomAccess),
                Script.act(() -> list.add(index(dice, list), dice.between(0, 9))),
                Script.act(() -> list.subList(index(dice, list), list.size()).clear()),
                Script.act(() -> list.subList(1, list.size()).sort(Script.order(dice))),
                Script.act(() -> list.replaceAll(item -> item + 1)),
                Script.act(() -> list.sort(Script.order(dice))));
    }

    private static String onCursor(Dice dice, List<Integer> list) {
        ListIterator<Integer> cursor = dice.flip() ? list.listIterator()
                : list.listIterator(list.size() / 2);
        return Script.run(dice, list,
                () -> cursor.next(),
                () -> cursor.previous(),
                () -> cursor.hasNext() + " " + cursor.hasPrevious(),
                () -> cursor.nextIndex() + " " + cursor.previousIndex(),
                Script.act(() -> cursor.remove()),
                Script.act(() -> cursor.set(dice.between(0, 9))),
                Script.act(() -> cursor.add(dice.between(0, 9))));
    }

    public static String changeableAsCollections(int seed) {
        Dice dice = new Dice(seed);
        return Script.onCollection(dice, changeable(dice));
    }

    public static String fixedAsCollections(int seed) {
        Dice dice = new Dice(seed);
        return Script.onCollection(dice, fixed(dice));
    }

    public static String changeableLists(int seed) {
        Dice dice = new Dice(seed);
        return onList(dice, changeable(dice));
    }

    public static String fixedLists(int seed) {
        Dice dice = new Dice(seed);
        return onList(dice, fixed(dice));
    }

    public static String changeableCursors(int seed) {
        Dice dice = new Dice(seed);
        return onCursor(dice, changeable(dice));
    }

    public static String fixedCursors(int seed) {
        Dice dice = new Dice(seed);
        return onCursor(dice, fixed(dice));
    }

    public static String changesDuringALoop(int seed) {
        Dice dice = new Dice(seed);
        List<Integer> list = changeable(dice);
        int steps = 0;
        for (Integer item : list) {
            if (steps++ < 9 && dice.between(0, 4) == 0
                    && (dice.flip() ? list.add(1) : list.remove(item))) {
                steps += 10;
            }
        }
        return steps + " " + list;
    }

    public static String staleWindow(int seed) {
        Dice dice = new Dice(seed);
        List<Integer> list = changeable(dice);
        List<Integer> window = list.subList(0, list.size() / 2);
        return Script.run(dice, list,
                () -> window.size(),
                () -> window.add(7),
                () -> window.get(0),
                () -> window.toString(),
                () -> list.set(0, 8),
                Script.act(() -> Script.seldom(dice, () -> list.add(9))));
    }

    public static String factories(int seed) {
        Integer item = Script.item(new Dice(seed));
        return Transcript.of(
                () -> List.of(),
                () -> List.of(item),
                () -> List.of(1, item),
                () -> List.of(1, 2, item),
                () -> List.of(1, 2, 3, item),
                () -> List.of(1, 2, 3, 4, item),
                () -> List.of(1, 2, 3, 4, 5, item),
                () -> List.of(1, 2, 3, 4, 5, 6, item),
                () -> List.of(1, 2, 3, 4, 5, 6, 7, item),
                () -> List.of(1, 2, 3, 4, 5, 6, 7, 8, item),
                () -> List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, item),
                () -> List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, item),
                () -> new ArrayList<Integer>(item),
                () -> new LinkedList<Integer>(),
                () -> new Vector<Integer>(item),
                () -> new Vector<Integer>(item, 2),
                () -> new Vector<Integer>());
    }

    public static String arrayLists(int seed) {
        ArrayList<Object> list = new ArrayList<>(Script.numbers(new Dice(seed), 6));
        Object copy = list.clone();
        list.ensureCapacity(seed);
        list.trimToSize();
        list.add(list);
        return list + " " + copy;
    }

    public static String vectors(int seed) {
        Dice dice = new Dice(seed);
        Vector<Integer> vector = new Vector<>(Script.numbers(dice, 6));
        Object[] target = new Object[6];
        return Script.run(dice, new Object[] {vector, target, vector.clone()},
                () -> vector.elementAt(index(dice, vector)),
                () -> vector.firstElement() + " " + vector.lastElement(),
                () -> vector.removeElement(Script.item(dice)),
                () -> vector.indexOf(Script.item(dice), index(dice, vector)),
                () -> vector.lastIndexOf(Script.item(dice), index(dice, vector)),
                () -> Collections.list(vector.elements()),
                Script.act(() -> vector.addElement(Script.item(dice))),
                Script.act(() -> vector.insertElementAt(1, index(dice, vector))),
                Script.act(() -> vector.setElementAt(2, index(dice, vector))),
                Script.act(() -> vector.removeElementAt(index(dice, vector))),
                Script.act(() -> vector.setSize(dice.between(-1, 8))),
                Script.act(() -> vector.copyInto(target)),
                Script.act(() -> vector.ensureCapacity(9)),
                Script.act(vector::trimToSize),
                Script.act(() -> Script.seldom(dice, vector::removeAllElements)));
    }

    public static String stacks(int seed) {
        Dice dice = new Dice(seed);
        Stack<Integer> stack = new Stack<>();
        return Script.run(dice, stack,
                () -> stack.push(Script.item(dice)),
                () -> stack.push(dice.between(0, 3)),
                () -> stack.pop(),
                () -> stack.peek(),
                () -> stack.empty(),
                () -> stack.search(dice.between(0, 3)));
    }

    public static String exceptions(int seed) {
        Throwable cause = new EmptyStackException();
        String message = "number " + seed;
        return Transcript.values(
                cause,
                new NoSuchElementException(),
                new NoSuchElementException(message),
                new NoSuchElementException(cause),
                new NoSuchElementException(message, cause).getCause(),
                new ConcurrentModificationException(),
                new ConcurrentModificationException(message),
                new ConcurrentModificationException(cause),
                new ConcurrentModificationException(message, cause).getCause());
    }

    public static String changesDuringACallOrUnsupported(int seed) {
        Dice dice = new Dice(seed);
        List<Integer> list = new ArrayList<>(Script.numbers(dice, 6));
        Predicate<Integer> meddles = item -> dice.between(0, 199) == 0 && list.remove(item);
        return Script.run(dice, list,
                () -> list.add(dice.between(0, 9)),
                () -> list.removeIf(meddles),
                Script.act(() -> list.forEach(meddles::test)));
    }
}
