package dev.bitlint.source;

import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.lookup.LookupEnvironment;
import org.eclipse.jdt.internal.compiler.lookup.ModuleBinding;
import org.jspecify.annotations.Nullable;

/** A file's text as the compiler takes it. */
final class Input implements ICompilationUnit {
    private final String fileName;
    private final char[] contents;

    Input(String fileName, String text) {
        this.fileName = fileName;
        contents = text.toCharArray();
        if (text.startsWith("\uFEFF")) {
            contents[0] = ' ';
        }
    }

    CompilationResult newResult() {
        return new CompilationResult(this, 0, 1, 0);
    }

    @Override
    public char[] getContents() {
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
