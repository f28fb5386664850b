package dev.bitlint.source;

import java.util.Map;
import java.util.TreeMap;
import org.eclipse.jdt.internal.compiler.ast.ArrayAllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ArrayInitializer;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.MethodScope;

/** The big array initialisers of one file's fields. They are jumped over like bodies, and read when a model needs them. */
final class SkippedTables {
    private final TreeMap<Integer, ArrayInitializer> unread = new TreeMap<>();

    void add(ArrayInitializer table) {
        unread.put(table.sourceStart, table);
    }

    void readThoseOf(FieldDeclaration field, MethodScope scope, SourceUnit unit) {
        Map<Integer, ArrayInitializer> own = unread.subMap(field.sourceStart, field.initialization.sourceEnd);
        for (ArrayInitializer table : own.values()) {
            table.expressions = read(unit, table.sourceStart, table.sourceEnd + 1).expressions;
            // Asking whether a field is a constant resolves its initialiser, so that may have happened already.
            if (table.binding != null) {
                table.resolveTypeExpecting(scope, table.binding);
            }
        }
        own.clear();
    }

    /** The parser takes an array initialiser only as part of an expression. */
    static ArrayInitializer read(SourceUnit unit, int start, int end) {
        return ((ArrayAllocationExpression) unit.parseExpression("new T[]", start, end)).initializer;
    }
}
