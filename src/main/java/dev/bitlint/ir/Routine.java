package dev.bitlint.ir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import spoon.reflect.declaration.CtElement;

/**
 * A method, a constructor, an initialiser block, or the initialiser of one field or enum constant. An annotation's
 * value or default that computes something is an initialiser too, which returns it.
 */
public final class Routine {
    public enum Kind {
        METHOD,
        CONSTRUCTOR,
        INITIALIZER
    }

    /** The name is that of the method, field or annotation element, {@link Method#CONSTRUCTOR}, or empty for a block */
    public record Header(
            Kind kind,
            Type owner,
            String name,
            Set<Trait> traits,
            Type returnType,
            CtElement element,
            @Nullable Method method) {}

    private final Unit unit;
    private final Header header;
    private final List<Local> parameters;
    private final int localCount;
    private final Stmt.Block body;
    private final List<Node> nodes = new ArrayList<>();
    private final Map<Class<?>, OfKind> byKind = new HashMap<>();

    private final Map<Field, List<Expr.Assign>> fieldAssignments = new HashMap<>();

    private @Nullable IdentityHashMap<CtElement, Node> byElement;

    /** The nodes of one class, and their positions. */
    private static final class OfKind {
        final List<Node> nodes;
        final int[] positions;

        OfKind(Class<?> kind, List<Node> all) {
            List<Node> found = new ArrayList<>();

            for (int at = 0; at < all.size(); at++) {
                Node node = all.get(at);
                if (kind.isInstance(node)) {
                    found.add(node);
                }
            }
            nodes = List.copyOf(found);
            positions = new int[found.size()];
            for (int at = 0; at < positions.length; at++) {
                positions[at] = found.get(at).site().index();
            }
        }

        int countBefore(int position) {
            int at = Arrays.binarySearch(positions, position);
            return at < 0 ? ~at : at;
        }
    }

    public Routine(Unit unit, Header header, List<Local> parameters, int localCount, Stmt.Block body) {
        this.unit = unit;
        this.header = header;
        this.parameters = parameters;
        this.localCount = localCount;
        this.body = body;
        attach(body, null);
    }

    private void attach(Node node, @Nullable Node parent) {
        Site site = node.site();
        site.attach(this, parent, nodes.size());
        nodes.add(node);
        if (node instanceof Expr.LocalAccess access) {
            access.local().accesses().add(access);
        } else if (node instanceof Expr.Assign assign && assign.target() instanceof Expr.LocalAccess access) {
            access.local().assignments().add(assign);
        } else if (node instanceof Expr.Assign assign && assign.target() instanceof Expr.FieldAccess access) {
            fieldAssignments
                    .computeIfAbsent(access.field(), unused -> new ArrayList<>(1))
                    .add(assign);
        } else if (node instanceof Stmt.Declare declare) {
            declare.local().declaredBy(node);
        } else if (node instanceof Stmt.ForEach loop) {
            loop.local().declaredBy(node);
        } else if (node instanceof Expr.Closure closure) {
            closure.parameters().forEach(parameter -> parameter.declaredBy(node));
        }
        List<? extends Node> children = node.children();
        for (int at = 0, count = children.size(); at < count; at++) {
            attach(children.get(at), node);
        }
        site.close(nodes.size() - 1);
    }

    public Unit unit() {
        return unit;
    }

    /** Spoon's method, constructor, block or field, or the expression that is an annotation's value. */
    public CtElement element() {
        return header.element();
    }

    /** What a call of it names. */
    public Optional<Method> method() {
        return Optional.ofNullable(header.method());
    }

    /** The node of an expression, without its casts, or of a statement. A type, {@code this} as a target, and the number after a minus sign have none. */
    public Optional<Node> nodeOf(CtElement element) {
        if (byElement == null) {
            byElement = new IdentityHashMap<>();
            for (Node node : nodes) {
                if (!(node instanceof Expr.Cast) && !(byElement.get(node.element()) instanceof Expr)) {
                    byElement.put(node.element(), node);
                }
            }
        }
        return Optional.ofNullable(byElement.get(element));
    }

    public Kind kind() {
        return header.kind();
    }

    public Type owner() {
        return header.owner();
    }

    public String name() {
        return header.name();
    }

    /** Tells it from the other members of its file, whatever the package: {@code Outer.Inner#read(byte[],int)}. */
    public String signature() {
        String member = owner().name().replaceFirst("^(\\p{Ll}[^.]*\\.)*", "") + "#" + name();
        return kind() == Kind.INITIALIZER
                ? member
                : parameters.stream()
                        .map(parameter -> parameter.type().simpleName())
                        .collect(Collectors.joining(",", member + "(", ")"));
    }

    public boolean has(Trait trait) {
        return header.traits().contains(trait);
    }

    public Type returnType() {
        return header.returnType();
    }

    public List<Local> parameters() {
        return parameters;
    }

    public boolean isParameter(Local local) {
        return local.slot() < parameters.size();
    }

    public int localCount() {
        return localCount;
    }

    public Stmt.Block body() {
        return body;
    }

    /** Every node, parents first. */
    public List<Node> nodes() {
        return nodes;
    }

    public List<Expr.Assign> assignmentsTo(Field field) {
        return fieldAssignments.getOrDefault(field, List.of());
    }

    /** How many of its shifts and bitwise operations have an operand whose type does not resolve. */
    public int untypedBitOperations() {
        int count = 0;
        for (Node node : nodes) {
            boolean isBitOperation = node instanceof Expr.Binary binary
                    ? (binary.operator().isBitwise() || binary.operator().isShift())
                            && !binary.type().is(Type.Kind.BOOLEAN)
                    : node instanceof Expr.Unary unary && unary.is(Expr.Unary.Kind.COMPLEMENT);
            if (isBitOperation
                    && node.children().stream()
                            .anyMatch(
                                    operand -> ((Expr) operand).written().type().isUnknown())) {
                count++;
            }
        }
        return count;
    }

    @Override
    public int hashCode() {
        return body.hashCode();
    }

    /** The nodes of a kind between two positions, both included. */
    @SuppressWarnings("unchecked")
    <T extends Node> List<T> all(Class<T> kind, int first, int last) {
        OfKind all = byKind.get(kind);
        if (all == null) {
            all = new OfKind(kind, nodes);
            byKind.put(kind, all);
        }
        int from = all.countBefore(first);
        int to = all.countBefore(last + 1);
        return (List<T>) (from == to ? List.of() : all.nodes.subList(from, to));
    }
}
