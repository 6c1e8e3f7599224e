import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Compares the declarations of the models with the JDK's, and prints each fault on a line.
 *
 * <p>A probe shows that a method behaves as it should. This shows that a call finds the same method
 * as under javac. Its argument is the folder of the models.
 */
public class ModelAudit {
    /** What a model calls a constructor of a class whose objects the evaluator makes itself. */
    private static final String FACTORY = "create";

    private static final String CONSTRUCTOR = "<init>";

    private static final Pattern BOXES =
            Pattern.compile(
                    "java.lang.(Object|Number|Comparable|Boolean|Character"
                            + "|Byte|Short|Integer|Long|Float|Double)");

    private final World models;
    private final World jdk;
    private final Map<String, TypeElement> modelled = new HashMap<>();
    private final Set<String> faults = new TreeSet<>();

    private ModelAudit(JavacTask models, JavacTask jdk) {
        this.models = new World(models);
        this.jdk = new World(jdk);
    }

    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavacTask models = compilation(compiler, arguments[0]);
        JavacTask jdk = (JavacTask) compiler.getTask(null, null, null, null, null, null);
        ModelAudit audit = new ModelAudit(models, jdk);
        ElementFilter.typesIn(models.analyze()).forEach(audit::collect);
        if (audit.modelled.isEmpty()) {
            audit.faults.add("the models do not compile");
        }
        audit.modelled.values().forEach(audit::check);
        audit.faults.forEach(System.out::println);
    }

    private static JavacTask compilation(JavaCompiler compiler, String folder) throws IOException {
        var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        try (Stream<Path> paths = Files.walk(Path.of(folder))) {
            var sources = paths.filter(path -> path.toString().endsWith(".java")).toList();
            var units = files.getJavaFileObjectsFromPaths(sources);
            var options = List.of("--patch-module", "java.base=" + folder);
            return (JavacTask) compiler.getTask(null, files, null, options, null, units);
        }
    }

    private void collect(TypeElement type) {
        if (isVisible(type) && type.toString().startsWith("java.")) {
            modelled.put(type.toString(), type);
            ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::collect);
        }
    }

    private void check(TypeElement model) {
        TypeElement real = jdk.task.getElements().getTypeElement(model.toString());
        if (real == null || !isVisible(real)) {
            faults.add(model + " is public, but not in the JDK");
            return;
        }
        Map<String, Element> ours = models.members(model);
        Map<String, Element> theirs = jdk.members(real);
        checkAncestors(model, real);
        ours.forEach((key, member) -> checkMember(model, key, member, theirs.get(key)));
        theirs.forEach((key, member) -> checkOmission(model, key, member, ours));
    }

    private void checkAncestors(TypeElement model, TypeElement real) {
        Set<String> ours = models.ancestors(model.asType());
        Set<String> theirs = jdk.ancestors(real.asType());
        ours.retainAll(modelled.keySet());
        theirs.retainAll(modelled.keySet());
        if (!ours.equals(theirs)) {
            faults.add(model + " is a " + ours + ", but should be a " + theirs);
        }
    }

    private void checkMember(TypeElement model, String key, Element ours, Element theirs) {
        String name = model + "." + key;
        if (theirs == null) {
            // Code that javac accepts calls no such constructor, and other models may need it.
            boolean forSubclasses =
                    key.startsWith(CONSTRUCTOR) && ours.getModifiers().contains(Modifier.PROTECTED);
            if (!isInternal(model, key) && !forSubclasses) {
                faults.add(name + " is not in the JDK");
            }
        } else if (!models.shape(model, ours).equals(jdk.shape(realOf(model), theirs))) {
            faults.add(name + " should be " + jdk.shape(realOf(model), theirs));
        } else if (isOf(ours, Object.class) && !isOf(theirs, Object.class) && isClass(model)) {
            faults.add(name + " is Object's, but the JDK overrides it");
        }
    }

    /** A method of one of satsy's own interfaces has to be public. */
    private boolean isInternal(TypeElement model, String key) {
        return models.ancestors(model.asType()).stream()
                .filter(name -> name.startsWith("satsy."))
                .map(models.task.getElements()::getTypeElement)
                .anyMatch(own -> models.members(own).containsKey(key));
    }

    /** A missing overload sends its calls to another, unless no call can have its types. */
    private void checkOmission(
            TypeElement model, String key, Element theirs, Map<String, Element> ours) {
        if (ours.containsKey(key) || !(theirs instanceof ExecutableElement missing)) {
            return;
        }
        boolean callable = missing.getParameters().stream().allMatch(this::hasModelledType);
        Stream<ExecutableElement> others =
                ours.values().stream()
                        .filter(ExecutableElement.class::isInstance)
                        .map(ExecutableElement.class::cast);
        if (callable && others.anyMatch(other -> competes(other, missing))) {
            faults.add(model + "." + key + " is missing beside its overloads");
        }
    }

    private boolean hasModelledType(VariableElement parameter) {
        TypeMirror type = jdk.task.getTypes().erasure(parameter.asType());
        while (type instanceof ArrayType array) {
            type = array.getComponentType();
        }
        return type.getKind().isPrimitive() || modelled.containsKey(type.toString());
    }

    /** Whether a call that is meant for the missing method might fit the present one. */
    private boolean competes(ExecutableElement present, ExecutableElement missing) {
        var ours = present.getParameters();
        var theirs = missing.getParameters();
        if (!nameOf(present).equals(nameOf(missing))) {
            return false;
        }
        if (present.isVarArgs() && ours.size() == 1 && !missing.isVarArgs()) {
            // The JDK spells out short calls only to save an array.
            String item = models.erased(ours.get(0).asType()).replace("[]", "");
            return !theirs.stream().allMatch(one -> jdk.erased(one.asType()).equals(item));
        }
        if (present.isVarArgs() || missing.isVarArgs() && theirs.size() - 1 <= ours.size()) {
            return theirs.size() >= ours.size() - 1 || missing.isVarArgs();
        }
        IntStream places = IntStream.range(0, ours.size());
        return ours.size() == theirs.size()
                && places.allMatch(i -> mayPass(theirs.get(i), ours.get(i)));
    }

    /** Errs towards yes, as boxing and lambdas do not follow subtyping. */
    private boolean mayPass(VariableElement meant, VariableElement taken) {
        TypeMirror from = jdk.task.getTypes().erasure(meant.asType());
        TypeMirror to = models.task.getTypes().erasure(taken.asType());
        if (from.getKind().isPrimitive() || to.getKind().isPrimitive()) {
            return mayHoldPrimitive(from) && mayHoldPrimitive(to);
        }
        TypeElement target = jdk.task.getElements().getTypeElement(to.toString());
        if (target == null) {
            return from instanceof ArrayType;
        }
        return isFunctional(target) || jdk.ancestors(from).contains(target.toString());
    }

    private boolean isFunctional(TypeElement type) {
        return jdk.task.getElements().isFunctionalInterface(type);
    }

    private boolean mayHoldPrimitive(TypeMirror type) {
        return type.getKind().isPrimitive() || BOXES.matcher(type.toString()).matches();
    }

    private TypeElement realOf(TypeElement model) {
        return jdk.task.getElements().getTypeElement(model.toString());
    }

    private static boolean isClass(TypeElement type) {
        return type.getKind().isClass();
    }

    private static boolean isOf(Element member, Class<?> owner) {
        return member.getEnclosingElement().toString().equals(owner.getName());
    }

    private static boolean isVisible(Element element) {
        Set<Modifier> modifiers = element.getModifiers();
        return modifiers.contains(Modifier.PUBLIC) || modifiers.contains(Modifier.PROTECTED);
    }

    private static boolean isFactory(Element member) {
        return member.getSimpleName().contentEquals(FACTORY)
                && member.getModifiers().equals(Set.of(Modifier.STATIC));
    }

    private static String nameOf(Element member) {
        return isFactory(member) ? CONSTRUCTOR : member.getSimpleName().toString();
    }

    /** Classes as javac understands them. */
    private record World(JavacTask task) {
        String erased(TypeMirror type) {
            return task.getTypes().erasure(type).toString().replace("...", "[]");
        }

        /** The names of the type itself and of all above it. */
        Set<String> ancestors(TypeMirror type) {
            Set<String> found = new TreeSet<>(Set.of(erased(type)));
            for (TypeMirror parent : task.getTypes().directSupertypes(type)) {
                found.addAll(ancestors(parent));
            }
            return found;
        }

        /** What code outside the package can use, inherited or not, by name and parameters. */
        Map<String, Element> members(TypeElement type) {
            Map<String, Element> found = new HashMap<>();
            for (Element member : task.getElements().getAllMembers(type)) {
                if ((isVisible(member) || isFactory(member)) && !(member instanceof TypeElement)) {
                    found.merge(key(type, member), member, this::moreSpecific);
                }
            }
            return found;
        }

        private Element moreSpecific(Element one, Element other) {
            TypeElement owner = (TypeElement) one.getEnclosingElement();
            TypeElement rival = (TypeElement) other.getEnclosingElement();
            if (isClass(owner) != isClass(rival)) {
                return isClass(owner) ? one : other;
            }
            return ancestors(owner.asType()).contains(rival.toString()) ? one : other;
        }

        private TypeMirror seenFrom(TypeElement type, Element member) {
            return task.getTypes().asMemberOf((DeclaredType) type.asType(), member);
        }

        private String key(TypeElement type, Element member) {
            if (!(seenFrom(type, member) instanceof ExecutableType method)) {
                return nameOf(member);
            }
            return method.getParameterTypes().stream()
                    .map(this::erased)
                    .collect(Collectors.joining(", ", nameOf(member) + "(", ")"));
        }

        /** All that a caller's types depend on, apart from the names of type variables. */
        String shape(TypeElement type, Element member) {
            if (nameOf(member).equals(CONSTRUCTOR)) {
                return "a constructor";
            }
            String shape = member.getModifiers().contains(Modifier.STATIC) ? "static " : "";
            if (member instanceof VariableElement field) {
                return shape + field.asType() + " = " + field.getConstantValue();
            }
            var method = (ExecutableType) seenFrom(type, member);
            shape += method.getReturnType() + " (" + method.getParameterTypes() + ")";
            return shape.replaceAll("\\b[A-Z][A-Z0-9]?\\b", "_");
        }
    }
}
