package dev.bitlint.analysis.codec;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.codec.Item.Scalar;
import dev.bitlint.analysis.codec.Item.Thing;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.ThrownResults;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs one call of a routine on definite values. Unlike the evaluator it has a heap, and follows just one path. */
final class Interpreter {
    private static final int DEEPEST = 12;

    final Flow flow;
    final Medium medium;
    final Thing self;
    /** Holds the static fields. */
    final Thing statics;

    final Map<Local, Item> locals = new HashMap<>();
    private final int depth;
    private final Operations operations = new Operations(this);
    private Item result = new Thing();

    Interpreter(Flow flow, Medium medium) {
        this(flow, medium, new Thing(), new Thing(), 0);
    }

    private Interpreter(Flow flow, Medium medium, Thing self, Thing statics, int depth) {
        this.flow = flow;
        this.medium = medium;
        this.self = self;
        this.statics = statics;
        this.depth = depth;
    }

    Item call(Routine routine, Thing target, List<Item> arguments) {
        if (depth > DEEPEST || arguments.size() != routine.parameters().size()) {
            throw Halt.unknown();
        }
        Interpreter callee = new Interpreter(flow, medium, target, statics, depth + 1);
        routine.parameters().forEach(parameter -> callee.locals.put(parameter, arguments.get(parameter.slot())));
        callee.execute(routine.body());
        return callee.result;
    }

    /** Gives the {@code break}, {@code continue} or {@code return} that leaves the statement, if one does. */
    private @Nullable Stmt execute(Stmt statement) {
        medium.step();
        if (statement instanceof Stmt.Block block) {
            return executeAll(block.statements());
        } else if (statement instanceof Stmt.Declare declare) {
            if (declare.initializer() != null) {
                locals.put(declare.local(), operations.evaluate(declare.initializer()));
            }
        } else if (statement instanceof Stmt.Evaluate evaluate) {
            operations.evaluate(evaluate.expression());
        } else if (statement instanceof Stmt.If choice) {
            Stmt taken = branchOf(choice);
            return taken == null ? null : execute(taken);
        } else if (statement instanceof Stmt.Loop loop) {
            return repeat(loop);
        } else if (statement instanceof Stmt.Switch choice) {
            return select(choice);
        } else if (statement instanceof Stmt.Labeled labeled) {
            Stmt jump = execute(labeled.body());
            return jump instanceof Stmt.Break exit && labeled.label().equals(exit.label()) ? null : jump;
        } else if (statement instanceof Stmt.Try attempt) {
            Stmt jump = execute(attempt.body());
            Stmt later = attempt.finalizer() == null ? null : execute(attempt.finalizer());
            return later == null ? jump : later;
        } else if (statement instanceof Stmt.Assert check) {
            require(operations.number(check.condition()));
        } else {
            return jump(statement);
        }
        return null;
    }

    private Stmt jump(Stmt statement) {
        if (statement instanceof Stmt.Return exit) {
            result = exit.value() == null ? result : operations.evaluate(exit.value());
        } else if (statement instanceof Stmt.Throw) {
            result = operations.evaluate(ThrownResults.of(statement).orElseThrow(Halt::failure));
        } else if (!(statement instanceof Stmt.Break || statement instanceof Stmt.Continue)) {
            throw Halt.unknown();
        }
        return statement;
    }

    static void require(Scalar condition) {
        if (condition.value() == 0 && !condition.isGuess()) {
            throw Halt.failure();
        }
    }

    private @Nullable Stmt executeAll(List<Stmt> statements) {
        for (Stmt statement : statements) {
            Stmt jump = execute(statement);
            if (jump != null) {
                return jump;
            }
        }
        return null;
    }

    /** Of the state that it is not given, a run assumes that all is well: nothing throws, and no buffer is full. */
    private @Nullable Stmt branchOf(Stmt.If choice) {
        Scalar test = operations.number(choice.condition());
        if (test.isGuess() && (isFatal(choice.then()) || (choice.otherwise() == null && isUpkeep(choice.then())))) {
            return choice.otherwise();
        } else if (test.isGuess() && choice.otherwise() != null && isFatal(choice.otherwise())) {
            return choice.then();
        }
        return holds(test) ? choice.then() : choice.otherwise();
    }

    boolean holds(Scalar test) {
        medium.hasGuessed |= test.isGuess();
        return test.value() != 0;
    }

    private static boolean isFatal(Stmt branch) {
        return (branch instanceof Stmt.Block block && !block.statements().isEmpty())
                ? block.statements().get(block.statements().size() - 1) instanceof Stmt.Throw
                : branch instanceof Stmt.Throw;
    }

    /** It neither leaves nor touches the data, as a call that flushes or refills does not. */
    private boolean isUpkeep(Stmt branch) {
        return branch.subtree().stream()
                .noneMatch(node -> node instanceof Stmt.Return
                        || node instanceof Stmt.Break
                        || node instanceof Stmt.Continue
                        || (node instanceof Expr.LocalAccess read
                                && locals.get(read.local()) instanceof Scalar held
                                && held.isData()));
    }

    private @Nullable Stmt repeat(Stmt.Loop loop) {
        executeAll(loop.setup());
        String label = loop.parent() instanceof Stmt.Labeled labeled ? labeled.label() : null;
        for (boolean isFirst = !loop.testsFirst();
                isFirst || loop.condition() == null || holds(operations.number(loop.condition()));
                isFirst = false) {
            Stmt jump = execute(loop.body());
            if (jump != null
                    && !(jump instanceof Stmt.Continue next
                            && (next.label() == null || next.label().equals(label)))) {
                return beyond(jump);
            }
            executeAll(loop.updates());
        }
        return null;
    }

    private @Nullable Stmt select(Stmt.Switch choice) {
        Scalar selector = operations.number(choice.selector());
        medium.hasGuessed |= selector.isGuess();
        List<Stmt.Case> cases = choice.cases();
        int first = IntStream.range(0, cases.size())
                .filter(at -> cases.get(at).labels().stream()
                        .anyMatch(label -> operations.number(label).value() == selector.value()))
                .findFirst()
                .orElseGet(() -> (int)
                        cases.stream().takeWhile(each -> !each.isDefault()).count());
        for (Stmt.Case each : cases.subList(first, cases.size())) {
            Stmt jump = executeAll(each.body());
            if (jump != null || each.isArrow()) {
                return beyond(jump);
            }
        }
        return null;
    }

    private static @Nullable Stmt beyond(@Nullable Stmt jump) {
        return jump instanceof Stmt.Break exit && exit.label() == null ? null : jump;
    }
}
