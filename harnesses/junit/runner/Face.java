package satsy;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.Arrays;
import javax.lang.model.element.Modifier;

/** What other sources are compiled against: the declarations of a source, and the constants that they may copy. */
final class Face {
    private final StringBuilder text = new StringBuilder();
    private final StringBuilder hiddenConstants = new StringBuilder();
    private boolean showsConstant;

    private Face() {}

    static String of(CompilationUnitTree unit) {
        var face = new Face();
        face.write(unit.getPackageName());
        unit.getTypeDecls().forEach(face::add);
        // A constant that is shown may be made of those that are not.
        return face.text.append(face.showsConstant ? face.hiddenConstants : "").toString();
    }

    private void add(Tree member) {
        if (member instanceof ClassTree type) {
            write(type.getModifiers(), type.getKind(), type.getSimpleName(), type.getTypeParameters());
            write(type.getExtendsClause(), type.getImplementsClause());
            type.getMembers().forEach(this::add);
            // The components of a record are private fields in its tree.
            write(type.getKind() == Tree.Kind.RECORD
                    ? type.getMembers().stream().filter(VariableTree.class::isInstance).toList() : "");
            write("end");
        } else if (member instanceof MethodTree method) {
            if (method.getReturnType() == null || !method.getModifiers().getFlags().contains(Modifier.PRIVATE)) {
                write(method.getModifiers(), method.getTypeParameters(), method.getReturnType(), method.getName());
                write(method.getParameters(), method.getThrows());
            }
        } else if (member instanceof VariableTree field) {
            addField(field);
        }
    }

    private void addField(VariableTree field) {
        if (!field.getModifiers().getFlags().contains(Modifier.PRIVATE)) {
            write(field);
            showsConstant |= field.getInitializer() != null;
        } else if (field.getModifiers().getFlags().contains(Modifier.FINAL)) {
            hiddenConstants.append(field);
        }
    }

    private void write(Object... parts) {
        text.append(Arrays.toString(parts));
    }
}
