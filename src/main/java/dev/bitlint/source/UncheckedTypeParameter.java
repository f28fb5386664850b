package dev.bitlint.source;

import org.eclipse.jdt.internal.compiler.ast.TypeParameter;
import org.eclipse.jdt.internal.compiler.lookup.BlockScope;
import org.eclipse.jdt.internal.compiler.lookup.ClassScope;

/** The stock one looks for a type that it might hide, and to find no class {@code T} takes reading a whole package. */
final class UncheckedTypeParameter extends TypeParameter {
    UncheckedTypeParameter(TypeParameter parsed) {
        name = parsed.name;
        sourceStart = parsed.sourceStart;
        sourceEnd = parsed.sourceEnd;
        declarationSourceStart = parsed.declarationSourceStart;
        declarationSourceEnd = parsed.declarationSourceEnd;
    }

    @Override
    public void resolve(BlockScope scope) {}

    @Override
    public void resolve(ClassScope scope) {}
}
