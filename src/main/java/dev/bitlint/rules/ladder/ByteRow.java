package dev.bitlint.rules.ladder;

import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.loops.Linear;
import dev.bitlint.analysis.loops.Loops;
import dev.bitlint.api.Check;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;

/** Locals that take the bytes of an array one after another, of which one repeats a byte and another is never read. */
final class ByteRow {
    private static final int FEWEST = 4;

    private ByteRow() {}

    static void check(Stmt.Block block, Check check) {
        if (block.statements().size() < FEWEST) {
            return;
        }
        List<Term> row = new ArrayList<>();
        for (Stmt statement : block.statements()) {
            List<Term> reads = statement instanceof Stmt.Declare ? bytesIn(statement, check.flow()) : List.of();
            if (reads.size() == 1) {
                row.add(reads.get(0));
            } else if (!reads.isEmpty() || !statement.all(Expr.Assign.class).isEmpty()) {
                check(row, block.routine(), check);
                row.clear();
            }
        }
        check(row, block.routine(), check);
    }

    private static List<Term> bytesIn(Node code, Flow flow) {
        return code.all(Expr.class).stream()
                .filter(part -> part.type().is(Type.Kind.BYTE)
                        && (part instanceof Expr.ArrayAccess || part instanceof Expr.Call))
                .map(part -> flow.term(part).definition())
                .filter(read -> read.expression() instanceof Expr.ArrayAccess)
                .toList();
    }

    private static void check(List<Term> row, Routine routine, Check check) {
        if (row.size() < FEWEST) {
            return;
        }
        Loops loops = Loops.in(check.flow());
        Linear start = loops.formOf(row.get(0).right()).withoutConstant();
        Function<List<Term>, long[]> offsets = reads -> reads.stream()
                .filter(read -> read.left().isSame(row.get(0).left()))
                .map(read -> loops.formOf(read.right()).minus(start))
                .filter(Linear::isConstant)
                .mapToLong(Linear::constant)
                .toArray();
        long[] own = offsets.apply(row);
        Steps.Odd odd =
                own.length == row.size() ? Steps.oddOneOut(own, 1, false).orElse(null) : null;
        if (odd == null) {
            return;
        }
        long[] all = offsets.apply(bytesIn(routine.body(), check.flow()));
        Expr stray = row.get(odd.position()).seenFrom(routine).orElse(null);
        if (stray != null
                && LongStream.of(all)
                                .filter(offset -> offset == own[odd.position()])
                                .count()
                        > 1
                && LongStream.of(all).noneMatch(offset -> offset == odd.expected())
                && row.stream().allMatch(ByteRow::isTakenWhole)) {
            check.warning(stray, quote(stray) + " is out of step with the other bytes of the row")
                    .because("that byte is read twice, and the one at offset " + odd.expected() + " never");
        }
    }

    /** Two fields may well come out of one byte. */
    private static boolean isTakenWhole(Term read) {
        return read.uses(Reach.ROUTINE).stream()
                .allMatch(use -> !(use.user() instanceof Expr.Binary step
                                && step.operator().isRightShift())
                        && !(use.is(Operator.AND)
                                && use.other().orElseThrow().constant().orElse(0xFF) != 0xFF));
    }
}
