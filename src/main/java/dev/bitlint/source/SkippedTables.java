package dev.bitlint.source;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.jdt.internal.compiler.ast.ArrayAllocationExpression;
import org.eclipse.jdt.internal.compiler.ast.ArrayInitializer;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.Expression;
import org.eclipse.jdt.internal.compiler.ast.FieldDeclaration;
import org.eclipse.jdt.internal.compiler.lookup.MethodScope;

/** The big array initialisers of one file's fields. They are jumped over like bodies, and read when a model needs them. */
final class SkippedTables {
    /** Put before a table for a moment, because the parser takes one only as part of an expression. */
    private static final String PREFIX = "new T[]";

    private final TreeMap<Integer, ArrayInitializer> unread = new TreeMap<>();

    void add(ArrayInitializer table) {
        unread.put(table.sourceStart, table);
    }

    void readThoseOf(FieldDeclaration field, MethodScope scope, TreeParser parser, CompilationUnitDeclaration unit) {
        char[] source = unit.compilationResult.compilationUnit.getContents();
        Map<Integer, ArrayInitializer> own = unread.subMap(field.sourceStart, field.initialization.sourceEnd);
        for (ArrayInitializer table : own.values()) {
            int start = table.sourceStart - PREFIX.length();
            char[] covered = Arrays.copyOfRange(source, start, table.sourceStart);
            PREFIX.getChars(0, PREFIX.length(), source, start);
            Expression read = parser.parseExpression(source, start, table.sourceEnd + 1 - start, unit, false);
            System.arraycopy(covered, 0, source, start, covered.length);
            table.expressions = ((ArrayAllocationExpression) read).initializer.expressions;
            // Asking whether a field is a constant resolves its initialiser, so that may have happened already.
            if (table.binding != null) {
                table.resolveTypeExpecting(scope, table.binding);
            }
        }
        own.clear();
    }
}
