package satsy;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Writes the public declarations of a library as source. The compiler reads them, so no class is loaded. */
final class Stubs {
    private final Elements elements;
    private final Predicate<ExecutableElement> isOffered;
    private final StringBuilder text = new StringBuilder();

    private Stubs(Elements elements, Predicate<ExecutableElement> isOffered) {
        this.elements = elements;
        this.isOffered = isOffered;
    }

    /** File names and their texts, for a jar or, if that is null, for the JDK. */
    static Wire.Entries describe(Path jar, List<Path> libraries) throws IOException {
        Elements elements = elements(libraries);
        var files = new ArrayList<String>();
        for (String name : jar == null ? StandardLibrary.CLASSES : classesIn(jar)) {
            TypeElement type = elements.getTypeElement(name);
            if (type != null && isPublic(type)) {
                var stubs = new Stubs(elements, jar == null ? StandardLibrary::isPure : method -> true);
                files.addAll(List.of(name.replace('.', '/') + ".java", stubs.file(type)));
            }
        }
        return new Wire.Entries(files);
    }

    private static Elements elements(List<Path> libraries) throws IOException {
        var compiler = ToolProvider.getSystemJavaCompiler();
        var files = compiler.getStandardFileManager(null, Locale.ROOT, null);
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, libraries);
        files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
        // With `-parameters` it keeps the names of parameters, where the class files have them.
        var options = List.of("-proc:none", "-parameters");
        return ((JavacTask) compiler.getTask(Writer.nullWriter(), files, error -> {}, options, null, null)).getElements();
    }

    private static List<String> classesIn(Path jar) {
        try (var archive = new JarFile(jar.toFile())) {
            return archive.stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.matches("([\\p{L}\\w]+/)*[\\p{L}\\w]+\\.class"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')).replace('/', '.'))
                    .toList();
        } catch (IOException damaged) {
            throw Reply.refusal("it is damaged or no jar");
        }
    }

    private static boolean isPublic(Element element) {
        return element.getModifiers().contains(Modifier.PUBLIC);
    }

    private String file(TypeElement type) {
        if (!elements.getPackageOf(type).isUnnamed()) {
            text.append("package ").append(elements.getPackageOf(type).getQualifiedName()).append(";\n\n");
        }
        addClass(type);
        return text.toString();
    }

    private void addClass(TypeElement type) {
        boolean isInterface = type.getKind().isInterface();
        boolean isEnum = type.getKind() == ElementKind.ENUM;
        addModifiers(type, isInterface || isEnum ? List.of() : List.of(Modifier.STATIC, Modifier.ABSTRACT));
        text.append(isInterface ? "interface " : isEnum ? "enum " : "class ").append(type.getSimpleName());
        addTypeParameters(type);
        if (type.getKind() == ElementKind.CLASS && type.getSuperclass().getKind() == TypeKind.DECLARED) {
            text.append(" extends ").append(type.getSuperclass());
        }
        if (!type.getInterfaces().isEmpty()) {
            text.append(isInterface ? " extends " : " implements ").append(joined(type.getInterfaces(), ", "));
        }
        text.append(" {\n");
        addMembers(type);
        text.append("}\n");
    }

    private void addMembers(TypeElement type) {
        List<? extends Element> members = type.getEnclosedElements();
        if (type.getKind() == ElementKind.ENUM) {
            var constants = members.stream().filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT);
            text.append("    ").append(joined(constants.toList(), ", ")).append(";\n");
        } else if (type.getKind().isClass()) {
            // Otherwise a class whose constructors are hidden would seem to have a default one.
            text.append("    private ").append(type.getSimpleName()).append("(Void hidden) {}\n");
        }
        for (Element member : members.stream().filter(Stubs::isPublic).toList()) {
            if (member instanceof TypeElement nested) {
                addClass(nested);
            } else if (member instanceof ExecutableElement method && isOffered.test(method)) {
                addMethod(method);
            }
        }
    }

    private void addMethod(ExecutableElement method) {
        text.append("    ");
        addModifiers(method, List.of(Modifier.STATIC));
        addTypeParameters(method);
        if (method.getKind() == ElementKind.CONSTRUCTOR) {
            text.append(method.getEnclosingElement().getSimpleName());
        } else {
            text.append(method.getReturnType()).append(' ').append(method.getSimpleName());
        }
        var parameters = new ArrayList<String>();
        for (VariableElement parameter : method.getParameters()) {
            boolean isVariadic = method.isVarArgs() && parameters.size() + 1 == method.getParameters().size();
            String type = parameter.asType().toString().replaceFirst("(\\[]|\\.\\.\\.)$", isVariadic ? "..." : "[]");
            parameters.add(type + " " + parameter.getSimpleName());
        }
        text.append('(').append(joined(parameters, ", ")).append(") { withoutSource(); }\n");
    }

    private void addModifiers(Element element, List<Modifier> kept) {
        text.append(elements.isDeprecated(element) ? "@Deprecated public " : "public ");
        kept.stream().filter(element.getModifiers()::contains).forEach(one -> text.append(one).append(' '));
    }

    private void addTypeParameters(Parameterizable owner) {
        var written = new ArrayList<String>();
        for (var parameter : owner.getTypeParameters()) {
            List<? extends TypeMirror> bounds = parameter.getBounds();
            written.add(parameter.getSimpleName() + (bounds.isEmpty() ? "" : " extends " + joined(bounds, " & ")));
        }
        text.append(written.isEmpty() ? "" : "<" + joined(written, ", ") + "> ");
    }

    private static String joined(List<?> parts, String separator) {
        return parts.stream().map(Object::toString).collect(Collectors.joining(separator));
    }
}
