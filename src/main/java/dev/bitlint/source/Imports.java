package dev.bitlint.source;

import dev.bitlint.source.files.DottedNames;
import dev.bitlint.source.sieve.Word;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ImportReference;

/** What a file's imports say about names that don't resolve. */
final class Imports {
    private final List<ImportReference> imports;
    private final Compilation compilation;

    Imports(CompilationUnitDeclaration unit, Compilation compilation) {
        imports = listOf(unit);
        this.compilation = compilation;
    }

    static List<ImportReference> listOf(CompilationUnitDeclaration unit) {
        return unit.imports == null ? List.of() : List.of(unit.imports);
    }

    boolean hasLombok() {
        return imports.stream().anyMatch(each -> Lombok.isPackage(each.tokens[0]));
    }

    /** Whether a type's name, as it is written, can stand for a qualified one. */
    boolean mayName(char[][] written, String qualified) {
        String name = DottedNames.of(written);
        if (!name.equals(DottedNames.last(qualified))) {
            return name.equals(qualified);
        }
        return single(written[0], false)
                .map(qualified::equals)
                .orElseGet(() -> imports.stream()
                        .anyMatch(each -> isOnDemand(each)
                                && DottedNames.of(each.tokens).equals(DottedNames.qualifier(qualified))));
    }

    /** Whether a name is a type's, going by imports and by convention. */
    boolean looksLikeType(char[] simpleName) {
        String name = new String(simpleName);
        return single(simpleName, false).isPresent() || (Word.isCapitalised(name) && !Word.isConstantName(name));
    }

    String typeNamed(char[][] written) {
        String name = DottedNames.of(written);
        Optional<String> imported = single(written[0], false).map(DottedNames::qualifier);
        if (imported.isEmpty() && written.length > 1 && !Word.isCapitalised(name)) {
            return name;
        }
        return imported.or(() -> onDemand(false, each -> !compilation.isPackage(each)))
                .map(qualifier -> DottedNames.join(qualifier, name))
                .orElse(DottedNames.UNKNOWN);
    }

    /** The type that a static member is imported from. */
    String ownerOf(char[] member) {
        return single(member, true)
                .map(DottedNames::qualifier)
                .or(() -> onDemand(true, each -> compilation.types().lookUp(each) == null))
                .orElse(DottedNames.UNKNOWN);
    }

    private Optional<String> single(char[] name, boolean isStatic) {
        for (ImportReference each : imports) {
            if (!isOnDemand(each) && each.isStatic() == isStatic && CharOperation.equals(each.getSimpleName(), name)) {
                return Optional.of(DottedNames.of(each.tokens));
            }
        }
        return Optional.empty();
    }

    /** The one import with a star that can supply a missing name. */
    private Optional<String> onDemand(boolean isStatic, Predicate<String> isMissing) {
        List<String> missing = imports.stream()
                .filter(each -> isOnDemand(each) && each.isStatic() == isStatic)
                .map(each -> DottedNames.of(each.tokens))
                .filter(isMissing)
                .toList();
        return missing.size() == 1 ? Optional.of(missing.get(0)) : Optional.empty();
    }

    static boolean isOnDemand(ImportReference reference) {
        return (reference.bits & ASTNode.OnDemand) != 0;
    }
}
