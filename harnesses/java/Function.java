package satsy;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * A method, with the way to get its receiver.
 *
 * @param maker the constructor or factory of the receiver, or null if that is given or absent
 * @param gaps the positions at which the maker gets null
 * @param shapes what to build from each argument
 */
record Function(Method method, Executable maker, List<?> gaps, List<Shape> shapes) {
    /** A target is {@code [method, maker, gaps, shapes]}, and a method is {@code [class, name, types]}. */
    static Function find(ClassLoader loader, List<?> target) throws ReflectiveOperationException {
        var method = (Method) member(loader, (List<?>) target.get(0));
        Executable maker = target.get(1) == null ? null : member(loader, (List<?>) target.get(1));
        return new Function(method, maker, (List<?>) target.get(2), Shape.all(loader, (List<?>) target.get(3)));
    }

    private static Executable member(ClassLoader loader, List<?> described) throws ClassNotFoundException {
        // Initialised now, so that the time it takes is not the first call's.
        Class<?> owner = Class.forName((String) described.get(0), true, loader);
        boolean isConstructor = described.get(1).equals("<init>");
        var members = new ArrayList<Executable>(
                List.of(isConstructor ? owner.getDeclaredConstructors() : owner.getDeclaredMethods()));
        if (!isConstructor) {
            // A model may declare what the real class inherits.
            members.addAll(List.of(owner.getMethods()));
        }
        for (Executable member : members) {
            boolean isNamed = isConstructor || member.getName().equals(described.get(1));
            if (isNamed && takes(member, (List<?>) described.get(2))) {
                member.trySetAccessible();
                return member;
            }
        }
        throw Reply.refusal("a method whose declaration does not compile");
    }

    /** A type that satsy does not know has no name. */
    private static boolean takes(Executable member, List<?> names) {
        Class<?>[] types = member.getParameterTypes();
        boolean agrees = types.length == names.size();
        for (int index = 0; agrees && index < types.length; index++) {
            agrees = names.get(index) == null || types[index].getSimpleName().equals(names.get(index));
        }
        return agrees;
    }

    Reply call(List<?> arguments) throws ReflectiveOperationException {
        var values = new ArrayList<Object>();
        var watched = new ArrayList<Object>();
        for (Shape shape : shapes) {
            Object given = arguments.get(values.size());
            boolean isFile = shape.kind().equals("::contents");
            Object value = isFile ? Contents.of(shape.type(), values.size(), (String) given) : shape.build(given);
            values.add(value);
            if (method.getReturnType() == void.class && shape.isMutable() && value != null) {
                watched.add(value);
            }
        }
        List<String> before = watched.size() > 1 ? spellings(watched) : List.of();
        try {
            Object result = method.invoke(takeReceiver(values), values.toArray());
            Reply reply = watched.isEmpty() ? new Reply("returned", Results.plain(result)) : changed(watched, before);
            return Unbuilt.reached() == null ? reply : Reply.unsupported(Unbuilt.reached());
        } catch (InvocationTargetException wrapper) {
            boolean blamesGap = !gaps.isEmpty() && wrapper.getCause() instanceof NullPointerException;
            return blamesGap ? leftNull() : Reply.ofThrown(wrapper.getCause());
        }
    }

    /** Removes the values that stand for the receiver. */
    private Object takeReceiver(List<Object> values) throws ReflectiveOperationException {
        if (maker == null) {
            return Modifier.isStatic(method.getModifiers()) ? null : values.remove(0);
        }
        List<Object> own = values.subList(0, maker.getParameterCount() - gaps.size());
        for (Object gap : gaps) {
            own.add(((BigInteger) gap).intValue(), null);
        }
        Object[] given = own.toArray();
        own.clear();
        try {
            return maker instanceof Method factory
                    ? factory.invoke(null, given)
                    : ((Constructor<?>) maker).newInstance(given);
        } catch (InvocationTargetException wrapper) {
            Reply excuse = gaps.isEmpty() ? Reply.excuse(wrapper.getCause()) : leftNull();
            throw new Reply.Early(excuse != null ? excuse : new Reply("no-receiver", null));
        }
    }

    /** With a real object in place of the null, it might not have thrown. */
    private static Reply leftNull() {
        return Reply.unsupported("an object that the constructor needs and no plain value can stand for");
    }

    /** The first of the watched arguments that has changed, or else the first. */
    private static Reply changed(List<Object> watched, List<String> before) {
        List<String> after = before.isEmpty() ? before : spellings(watched);
        int position = 0;
        while (position < before.size() && before.get(position).equals(after.get(position))) {
            position++;
        }
        return new Reply("changed", Results.plain(watched.get(position % watched.size())));
    }

    private static List<String> spellings(List<Object> values) {
        return values.stream().map(value -> Wire.encode(Results.plain(value))).toList();
    }
}
