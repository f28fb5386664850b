package dev.bitlint.api.edit;

import dev.bitlint.api.edit.Changes.Span;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Unit;
import java.util.List;
import java.util.Objects;

/** The text that goes when statements are deleted. A comment after one stays. */
final class Removals {
    private Removals() {}

    static List<Span> of(List<? extends Stmt> statements) {
        return statements.stream()
                .map(statement -> statement instanceof Stmt.Declare declare
                        ? ofVariable(declare, statements)
                        : withSpace(statement, statement))
                .distinct()
                .toList();
    }

    private static Span ofVariable(Stmt.Declare declare, List<? extends Stmt> removed) {
        List<Stmt.Declare> together = Objects.requireNonNull(declare.parent()).children().stream()
                .filter(other -> other instanceof Stmt.Declare
                        && other.site().start() == declare.site().start())
                .map(Stmt.Declare.class::cast)
                .toList();
        List<Stmt.Declare> kept = together.stream()
                .filter(other -> removed.stream().noneMatch(other::is))
                .toList();
        if (kept.isEmpty()) {
            return withSpace(declare, together.get(together.size() - 1));
        }
        int at =
                (int) together.stream().filter(other -> other.isBefore(declare)).count();
        // It takes the comma after it along, or else the one before it.
        return declare.isBefore(kept.get(kept.size() - 1))
                ? new Span(
                        declare.local().declaredAt(),
                        together.get(at + 1).local().declaredAt())
                : new Span(together.get(at - 1).site().end() - 1, declare.site().end() - 1);
    }

    private static Span withSpace(Node first, Node last) {
        Unit unit = first.routine().unit();
        String text = unit.text();
        int start = first.site().start();
        int end = last.site().end();
        int lineEnd = Regions.lineEnd(unit, end);
        if (text.substring(Regions.lineStart(unit, start), start).isBlank()
                && text.substring(end, lineEnd).isBlank()) {
            // The line break before it goes, so that the next statement is not touched.
            return new Span(Regions.lineEnd(unit, unit.startOf(unit.lineOf(start) - 1)), lineEnd);
        }
        while (end < lineEnd && Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return new Span(start, end);
    }
}
