package dev.bitlint.ir.lower;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Site;
import dev.bitlint.source.Span;

/** Makes sites. */
final class Sites {
    private Sites() {}

    static Site of(Span span) {
        return new Site(span.start(), span.end(), span.outerStart(), span.outerEnd());
    }

    static Site copy(Site site) {
        return new Site(site.start(), site.end(), site.outerStart(), site.outerEnd());
    }

    /** For the statement that an expression stands for. */
    static Site around(Expr expression) {
        return new Site(expression.site().outerStart(), expression.site().outerEnd());
    }
}
