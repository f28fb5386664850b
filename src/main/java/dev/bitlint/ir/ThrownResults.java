package dev.bitlint.ir;

import java.util.List;
import java.util.Optional;

/** Finds the throws that are returns by another way: the routine's own handler returns what the exception carries. */
public final class ThrownResults {
    private ThrownResults() {}

    /** What the routine returns by way of this node, if it is such a throw. */
    public static Optional<Expr> of(Node node) {
        if (!(node instanceof Stmt.Throw jump && jump.exception() instanceof Expr.Call maker)
                || maker.arguments().size() != 1
                || !maker.argument(0).type().isIntegral()
                || jump.isInClosure()) {
            return Optional.empty();
        }
        return jump.enclosing(Stmt.Try.class)
                .filter(around -> around.body().contains(jump)
                        && around.finalizer() == null
                        && around.handlers().size() == 1)
                .flatMap(around -> fieldReturnedBy(around.handlers().get(0), maker.type()))
                .filter(field -> field.type().equals(maker.argument(0).type()) && stores(maker, field))
                .map(field -> maker.argument(0));
    }

    private static Optional<Field> fieldReturnedBy(Stmt handler, Type exception) {
        List<Stmt> work = handler.all(Stmt.class).stream()
                .filter(statement -> !(statement instanceof Stmt.Block)
                        && !(statement instanceof Stmt.Declare declare && declare.initializer() == null))
                .toList();
        return work.size() == 1
                        && work.get(0) instanceof Stmt.Return exit
                        && exit.value() instanceof Expr.FieldAccess read
                        && read.target() instanceof Expr.LocalAccess caught
                        && caught.type().equals(exception)
                        && caught.local().declaration() == null
                        && !caught.isParameter()
                ? Optional.of(read.field())
                : Optional.empty();
    }

    /** Whether a constructor, or a setter on a new exception, does nothing but keep its argument in the field. */
    private static boolean stores(Expr.Call maker, Field field) {
        Routine code = maker.method().routine().orElse(null);
        boolean isNew = maker.isConstructor()
                || (maker.target() instanceof Expr.Call bare
                        && bare.isConstructor()
                        && bare.type().equals(maker.method().owner())
                        && bare.arguments().isEmpty()
                        && bare.method().routine().stream().allMatch(made -> isPlain(made, 0)));
        return isNew
                && code != null
                && isPlain(code, 1)
                && code.assignmentsTo(field).stream()
                        .anyMatch(store -> store.target().children().isEmpty()
                                && store.value() instanceof Expr.LocalAccess read
                                && read.isParameter());
    }

    private static boolean isPlain(Routine code, int stores) {
        return code.body().all(Expr.Assign.class).size() == stores
                && code.body().statements().stream()
                        .allMatch(statement -> statement instanceof Stmt.Evaluate
                                || (statement instanceof Stmt.Return exit && exit.value() instanceof Expr.Opaque))
                && code.body().all(Expr.Call.class).stream()
                        .allMatch(call ->
                                call.isConstructor() && call.method().routine().isEmpty());
    }
}
