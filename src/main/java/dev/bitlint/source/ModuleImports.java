package dev.bitlint.source;

import dev.bitlint.source.files.DottedNames;
import dev.bitlint.source.files.Jdk;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.ImportReference;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.jspecify.annotations.Nullable;

/** Spells out {@code import module}, which the compiler only understands on a module path. */
final class ModuleImports {
    private ModuleImports() {}

    static ImportReference @Nullable [] expand(CompilationUnitDeclaration unit, Jdk jdk) {
        List<ImportReference> imports = new ArrayList<>();
        Set<String> packages = new TreeSet<>();
        if (unit.isSimpleCompilationUnit()) {
            packages.addAll(jdk.exportsOf("java.base"));
        }
        for (ImportReference written : Imports.listOf(unit)) {
            if ((written.modifiers & ClassFileConstants.AccModule) != 0) {
                packages.addAll(jdk.exportsOf(DottedNames.of(written.tokens)));
            } else {
                imports.add(written);
            }
        }
        packages.remove("java.lang");
        for (String name : packages) {
            char[][] parts = CharOperation.splitOn('.', name.toCharArray());
            imports.add(new ImportReference(parts, new long[parts.length], true, ClassFileConstants.AccDefault));
        }
        return imports.isEmpty() ? null : imports.toArray(new ImportReference[0]);
    }
}
