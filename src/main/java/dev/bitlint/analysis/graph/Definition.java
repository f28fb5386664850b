package dev.bitlint.analysis.graph;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One version of a variable in SSA form. Every read sees exactly one. It is equal only to itself. */
public final class Definition {
    public enum Kind {
        /** A value from outside: a parameter, an element of a for-each, or a field that a call may have changed. */
        INCOMING,
        /** A declaration with no initialiser. */
        UNSET,
        /** An initialiser or an assignment. */
        STORE,
        /** Where paths with different versions meet, as after an {@code if} or at the head of a loop. */
        PHI
    }

    private final Kind kind;
    private final Variable variable;
    private final @Nullable Node at;
    final List<Definition> inputs = new ArrayList<>(0);
    final List<Definition> phis = new ArrayList<>(0);
    final List<Expr> reads = new ArrayList<>(0);
    private @Nullable Definition replacement;
    private @Nullable List<Definition> leaves;
    private @Nullable List<Expr> allReads;

    Definition(Kind kind, Variable variable, @Nullable Node at) {
        this.kind = kind;
        this.variable = variable;
        this.at = at;
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public Variable variable() {
        return variable;
    }

    /** The assignment or declaration, or for a phi the branch or loop. A routine's own parameter has none. */
    public Optional<Node> at() {
        return Optional.ofNullable(at);
    }

    /** What a store stores. */
    public Optional<Expr> value() {
        if (kind != Kind.STORE) {
            return Optional.empty();
        }
        return at instanceof Expr.Assign assign
                ? Optional.of(assign.value())
                : Optional.ofNullable(((Stmt.Declare) Objects.requireNonNull(at)).initializer());
    }

    /** The versions that meet in a phi. For a loop, the one from before it comes first. */
    public List<Definition> inputs() {
        return Collections.unmodifiableList(inputs);
    }

    /** The stores and incoming values that it may be, through any phis. */
    public List<Definition> leaves() {
        if (leaves == null) {
            List<Definition> found = closure(version -> version.inputs);
            found.removeIf(version -> version.is(Kind.PHI) || version.is(Kind.UNSET));
            leaves = List.copyOf(found);
        }
        return leaves;
    }

    /** The reads that may see it, directly or through phis, in running order. */
    public List<Expr> reads() {
        if (phis.isEmpty()) {
            return Collections.unmodifiableList(reads);
        }
        if (allReads == null) {
            List<Expr> found = new ArrayList<>();
            for (Definition version : closure(each -> each.phis)) {
                found.addAll(version.reads);
            }
            found.sort(Comparator.comparingInt(read -> read.site().index()));
            allReads = List.copyOf(found);
        }
        return allReads;
    }

    /** The bound keeps a generated method from taking quadratic time. */
    private List<Definition> closure(Function<Definition, List<Definition>> next) {
        List<Definition> found = new ArrayList<>(List.of(this));
        Set<Definition> seen = new HashSet<>(found);
        for (int index = 0; index < found.size() && index < Walks.MOST_STEPS; index++) {
            for (Definition version : next.apply(found.get(index))) {
                if (seen.add(version)) {
                    found.add(version);
                }
            }
        }
        return found;
    }

    /** Gives way to its input if it is a phi that has only one besides itself. */
    boolean simplify() {
        Definition only = null;
        for (Definition input : inputs) {
            Definition version = input.simplified();
            if (!version.equals(this) && !version.is(Kind.UNSET) && !version.equals(only)) {
                if (only != null) {
                    return false;
                }
                only = version;
            }
        }
        replacement = only;
        return only != null;
    }

    Definition simplified() {
        Definition version = this;
        while (version.replacement != null) {
            version = version.replacement;
        }
        return version;
    }

    // The identity hash is a slow call into the JVM the first time.
    @Override
    public int hashCode() {
        return at == null ? 0 : at.site().index();
    }
}
