package dev.bitlint.source.sieve;

import java.util.List;
import java.util.function.Supplier;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.lookup.LookupEnvironment;
import org.eclipse.jdt.internal.compiler.lookup.ModuleBinding;
import org.jspecify.annotations.Nullable;

/** A file's text as the compiler takes it. Most files are read only for their declarations, so it can be dropped. */
public final class Input implements ICompilationUnit {
    private final String fileName;
    private final Supplier<String> text;
    private final List<Respelling> respellings;
    private char @Nullable [] contents;

    public Input(String fileName, Supplier<String> text, List<Respelling> respellings) {
        this.respellings = respellings;
        this.fileName = fileName;
        this.text = text;
    }

    public CompilationResult newResult() {
        return new CompilationResult(this, 0, 1, 0);
    }

    public void drop() {
        contents = null;
    }

    @Override
    public char[] getContents() {
        if (contents == null) {
            contents = text.get().toCharArray();
            if (contents.length > 0 && contents[0] == '\uFEFF') {
                contents[0] = ' ';
            }
            for (Respelling respelling : respellings) {
                respelling.applyTo(contents);
            }
        }
        return contents;
    }

    @Override
    public char[] getFileName() {
        return fileName.toCharArray();
    }

    @Override
    public char[] getMainTypeName() {
        return fileName.substring(0, Math.max(0, fileName.lastIndexOf('.'))).toCharArray();
    }

    @Override
    public char @Nullable [][] getPackageName() {
        return null;
    }

    @Override
    public ModuleBinding module(LookupEnvironment environment) {
        return environment.UnNamedModule;
    }
}
