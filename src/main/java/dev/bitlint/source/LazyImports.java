package dev.bitlint.source;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jdt.internal.compiler.ast.ImportReference;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.lookup.Binding;
import org.eclipse.jdt.internal.compiler.lookup.CompilationUnitScope;
import org.eclipse.jdt.internal.compiler.lookup.ImportBinding;
import org.jspecify.annotations.Nullable;

/**
 * Makes the compiler resolve an import only when its name is used. On its own it reads every imported file as soon as
 * one name in a body is not found nearby.
 */
final class LazyImports {
    private static final Field IN_PROGRESS = Internals.field(CompilationUnitScope.class, "tempImports");

    private LazyImports() {}

    /** The compiler does not start on a file's imports while it believes that it is at work on them. */
    static void holdBack(CompilationUnitScope scope) {
        Internals.set(IN_PROGRESS, scope, new ImportBinding[0]);
    }

    /** Types are then looked up on demand anyway. Statically imported methods are not. */
    static void addStaticImports(CompilationUnitScope scope) {
        if (scope.imports == null) {
            return;
        }
        List<ImportBinding> imports = new ArrayList<>(Arrays.asList(scope.imports));
        imports.removeIf(each -> each.isStatic() && !each.onDemand);
        for (ImportReference written : Imports.listOf(scope.referenceContext)) {
            if (written.isStatic() && !Imports.isOnDemand(written)) {
                imports.add(new StaticImport(written, scope));
            }
        }
        scope.imports = imports.toArray(new ImportBinding[0]);
    }

    private static final class StaticImport extends ImportBinding {
        private final CompilationUnitScope scope;
        private boolean isLookedUp;

        StaticImport(ImportReference written, CompilationUnitScope scope) {
            super(written.tokens, false, null, written);
            this.scope = scope;
        }

        @Override
        public @Nullable Binding getResolvedImport() {
            if (!isLookedUp) {
                isLookedUp = true;
                setResolvedImport(scope.getImport(compoundName, false, ClassFileConstants.AccStatic));
            }
            Binding found = super.getResolvedImport();
            return found != null && found.isValidBinding() ? found : null;
        }
    }
}
