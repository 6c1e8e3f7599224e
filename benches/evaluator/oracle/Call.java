package oracle;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A static method with one argument for each parameter. */
public record Call(Method method, Object[] arguments) {
    /** Widens each argument to its parameter's type, so that it is reported as it is received. */
    public Call {
        for (int i = 0; i < arguments.length; i++) {
            Object holder = Array.newInstance(method.getParameterTypes()[i], 1);
            Array.set(holder, 0, arguments[i]);
            arguments[i] = Array.get(holder, 0);
        }
    }

    /** A method as satsy's command line names it, such as {@code add(T[],int,List)}. */
    static String signature(Method method) {
        return Arrays.stream(method.getGenericParameterTypes())
                .map(Type::getTypeName)
                .map(Call::simpleName)
                .collect(Collectors.joining(",", method.getName() + "(", ")"));
    }

    /** Drops the qualifiers and the type arguments of a type's name. */
    static String simpleName(String type) {
        return type.replaceAll("<.*>", "").replace("...", "[]").replaceAll(".*[.$]", "");
    }

    Object invoke() throws ReflectiveOperationException {
        method.setAccessible(true);
        return method.invoke(null, arguments);
    }

    List<String> argumentsAsLiterals() throws LeftOut {
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < arguments.length; i++) {
            texts.add(Json.argument(arguments[i], method.getGenericParameterTypes()[i]));
        }
        return texts;
    }
}
