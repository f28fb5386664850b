package dev.bitlint.analysis.graph;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A routine in SSA form: the version that each read sees, and the conditions that dominate each node. */
final class Ssa {
    private final @Nullable Definition[] versions;
    private final Path[] paths;
    private final Map<Local, Definition> first;
    private final Path exit;

    /** Both arrays go by node. The version at a read is the one that it sees, and at a store the one that it makes. */
    Ssa(@Nullable Definition[] versions, Map<Local, Definition> first, Path[] paths, Path exit) {
        this.first = first;
        this.versions = versions;
        this.paths = paths;
        this.exit = exit;
    }

    /** For a read of a variable that the routine assigns. */
    @Nullable
    Definition seenBy(Expr read) {
        return versions[read.site().index()];
    }

    @Nullable
    Definition madeBy(Expr.Assign assign) {
        return versions[assign.site().index()];
    }

    /** The version that an assigned local starts with. */
    Definition first(Local local) {
        return Objects.requireNonNull(first.get(local));
    }

    static Definition declared(Local local) {
        Definition.Kind kind = local.initializer() != null
                ? Definition.Kind.STORE
                : local.declaration() instanceof Stmt.Declare ? Definition.Kind.UNSET : Definition.Kind.INCOMING;
        Definition version = new Definition(kind, local, local.declaration());
        if (local.isNeverAssigned()) {
            version.reads.addAll(local.accesses());
        }
        return version;
    }

    Path pathTo(Node node) {
        return paths[node.site().index()];
    }

    /** What holds whenever the routine returns. */
    Path exit() {
        return exit;
    }
}
