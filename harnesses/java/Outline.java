package satsy;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;

/**
 * The parts of a source that can be replaced one at a time, each before those inside it. It is
 * taken straight after parsing, as the compiler goes on to change its trees.
 */
final class Outline {
    enum Role { IMPORT, ANNOTATION, CLASS, SUPERCLASS, INTERFACE, FIELD, INITIALISER, METHOD, TYPE, BODY }

    /** {@code name} is that of a field. */
    record Part(Role role, int start, int end, String name) {}

    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final List<Part> parts = new ArrayList<>();

    private Outline(CompilationUnitTree unit, SourcePositions positions) {
        this.unit = unit;
        this.positions = positions;
    }

    static List<Part> of(CompilationUnitTree unit, Trees trees) {
        var outline = new Outline(unit, trees.getSourcePositions());
        unit.getImports().forEach(one -> outline.add(Role.IMPORT, one));
        unit.getTypeDecls().forEach(outline::addMember);
        return outline.parts;
    }

    private void addMember(Tree member) {
        if (member instanceof ClassTree type) {
            add(Role.CLASS, type);
            addAnnotations(type.getModifiers());
            add(Role.SUPERCLASS, type.getExtendsClause());
            type.getImplementsClause().forEach(one -> add(Role.INTERFACE, one));
            type.getMembers().forEach(this::addMember);
        } else if (member instanceof MethodTree method) {
            add(Role.METHOD, method);
            addAnnotations(method.getModifiers());
            add(Role.TYPE, method.getReturnType());
            method.getParameters().forEach(this::addVariable);
            method.getThrows().forEach(one -> add(Role.TYPE, one));
            add(Role.BODY, method.getBody());
        } else if (member instanceof VariableTree field) {
            add(Role.FIELD, field);
            addVariable(field);
        } else if (member instanceof BlockTree) {
            add(Role.INITIALISER, member);
        }
    }

    private void addVariable(VariableTree variable) {
        addAnnotations(variable.getModifiers());
        add(Role.TYPE, variable.getType());
    }

    private void addAnnotations(ModifiersTree modifiers) {
        for (AnnotationTree annotation : modifiers.getAnnotations()) {
            add(Role.ANNOTATION, annotation);
        }
    }

    /** A tree that is implied, such as the type of an enum's constant, has no end. */
    private void add(Role role, Tree tree) {
        int start = tree == null ? -1 : (int) positions.getStartPosition(unit, tree);
        int end = tree == null ? -1 : (int) positions.getEndPosition(unit, tree);
        if (0 <= start && start < end) {
            parts.add(new Part(role, start, end, tree instanceof VariableTree field ? field.getName().toString() : ""));
        }
    }
}
