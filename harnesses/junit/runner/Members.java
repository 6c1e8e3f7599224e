package satsy;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Reflection as the frameworks use it: through supertypes, and whatever the access. */
final class Members {
    private Members() {}

    /** It comes after its supertypes, of which the JDK's are left out. */
    static Set<Class<?>> lineage(Class<?> type) {
        var types = new LinkedHashSet<Class<?>>();
        if (type != null && type.getClassLoader() != null) {
            types.addAll(lineage(type.getSuperclass()));
            Arrays.stream(type.getInterfaces()).map(Members::lineage).forEach(types::addAll);
            types.add(type);
        }
        return types;
    }

    /** Those that are not overridden, in the order of the sources, with inherited ones first. */
    static List<Method> methods(Class<?> type, Landmarks landmarks) {
        var bySignature = new LinkedHashMap<String, Method>();
        for (Class<?> owner : lineage(type)) {
            Method[] declared = owner.getDeclaredMethods();
            Arrays.sort(declared,
                    Comparator.<Method>comparingInt(one -> landmarks.of(one).line()).thenComparing(Method::toString));
            for (Method method : declared) {
                if (!method.isSynthetic()) {
                    String signature = method.getName() + Arrays.toString(method.getParameterTypes());
                    bySignature.merge(signature, method, Members::overriding);
                }
            }
        }
        return new ArrayList<>(bySignature.values());
    }

    /** In JUnit 4 an override keeps the role of the method that it overrides. */
    private static Method overriding(Method inherited, Method own) {
        return hasOldRole(inherited) && !hasOldRole(own) ? inherited : own;
    }

    private static boolean hasOldRole(Method method) {
        return Arrays.stream(method.getAnnotations())
                .anyMatch(one -> one.annotationType().getPackageName().equals("org.junit"));
    }

    static List<Field> fields(Class<?> type) {
        return lineage(type).stream().flatMap(owner -> Arrays.stream(owner.getDeclaredFields())).toList();
    }

    /** It may be on the element, or on an annotation of the project's own that is. */
    static <A extends Annotation> A annotation(AnnotatedElement element, Class<A> kind) {
        A direct = element.getAnnotation(kind);
        return direct != null ? direct : Arrays.stream(element.getAnnotations())
                .map(one -> one.annotationType().getAnnotation(kind))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    static <A extends Annotation> A inherited(Class<?> type, Class<A> kind) {
        return lineage(type)
                .stream()
                .map(one -> annotation(one, kind))
                .filter(Objects::nonNull)
                .reduce(null, (far, near) -> near);
    }

    /** Throws whatever the code does. */
    static Object invoke(Executable member, Object receiver, Object... arguments) throws Throwable {
        member.trySetAccessible();
        try {
            return member instanceof Method method
                    ? method.invoke(receiver, arguments)
                    : ((Constructor<?>) member).newInstance(arguments);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        } catch (IllegalArgumentException misfit) {
            throw new Unbuilt("arguments that do not fit the parameters of " + member.getName());
        }
    }
}
