package dev.bitlint.ir.lower;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Site;
import dev.bitlint.source.Position;
import dev.bitlint.source.Span;
import spoon.reflect.declaration.CtElement;

/** Makes sites. */
final class Sites {
    private Sites() {}

    /** That of an expression without its casts, or of a declaration's name. */
    static Site of(CtElement element) {
        return of(element, Position.of(element).core());
    }

    static Site of(CtElement element, Span span) {
        return new Site(element, span.start(), span.end(), span.outerStart(), span.outerEnd());
    }

    static Site whole(CtElement element) {
        Position position = Position.of(element);
        return new Site(element, position.start(), position.end());
    }

    static Site copy(Site site) {
        return new Site(site.element(), site.start(), site.end(), site.outerStart(), site.outerEnd());
    }

    /** For the statement that an expression stands for. */
    static Site around(Expr expression) {
        return new Site(
                expression.element(),
                expression.site().outerStart(),
                expression.site().outerEnd());
    }
}
