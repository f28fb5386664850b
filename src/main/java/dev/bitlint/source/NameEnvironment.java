package dev.bitlint.source;

import dev.bitlint.source.files.DottedNames;
import dev.bitlint.source.files.Root;
import dev.bitlint.source.files.SourceFile;
import dev.bitlint.source.files.SourcePath;
import java.util.Optional;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileReader;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFormatException;
import org.eclipse.jdt.internal.compiler.env.IBinaryType;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.env.INameEnvironment;
import org.eclipse.jdt.internal.compiler.env.NameEnvironmentAnswer;
import org.jspecify.annotations.Nullable;

/** Answers the compiler's questions about names for code under one root: from sources first, then from class files. */
final class NameEnvironment implements INameEnvironment {
    /** Stands for a source file until the compiler asks to have it parsed. */
    record Request(SourceFile file) implements ICompilationUnit {
        @Override
        public char[] getContents() {
            return file.text().toCharArray();
        }

        @Override
        public char[] getFileName() {
            return file.name().toCharArray();
        }

        @Override
        public char @Nullable [] getMainTypeName() {
            return null;
        }

        @Override
        public char @Nullable [][] getPackageName() {
            return null;
        }
    }

    private final SourcePath sourcePath;
    private final Root root;

    NameEnvironment(SourcePath sourcePath, Root root) {
        this.sourcePath = sourcePath;
        this.root = root;
    }

    @Override
    public @Nullable NameEnvironmentAnswer findType(char[][] name) {
        return findType(name[name.length - 1], CharOperation.subarray(name, 0, name.length - 1));
    }

    @Override
    public @Nullable NameEnvironmentAnswer findType(char[] simpleName, char[][] packageParts) {
        String type = new String(simpleName);
        String packageName = DottedNames.of(packageParts);
        SourceFile file = type.isEmpty() ? null : sourcePath.find(root, packageName, type);
        if (file != null && !isStandIn(file, packageName, type)) {
            return new NameEnvironmentAnswer(new Request(file), null);
        }
        String name = DottedNames.join(packageName, type).replace('.', '/');
        try {
            IBinaryType found = read(sourcePath.classPath().find(packageName, type), name);
            IBinaryType newer = read(sourcePath.classPath().jdk().newer().classFile(name), name);
            if (newer != null) {
                found = found == null ? newer : new UpdatedClass(found, newer);
            }
            return found == null ? null : new NameEnvironmentAnswer(found, null);
        } catch (ClassFormatException damaged) {
            return null;
        }
    }

    private static @Nullable IBinaryType read(Optional<byte[]> bytes, String name) throws ClassFormatException {
        ClassFileReader reader = bytes.isEmpty() ? null : new ClassFileReader(bytes.get(), name.toCharArray());
        // A file system that ignores case answers for other names too.
        return reader != null && new String(reader.getName()).equals(name) ? reader : null;
    }

    /** A stub or an emulation of a JDK class serves its own source root alone. */
    private boolean isStandIn(SourceFile file, String packageName, String type) {
        return packageName.startsWith("java.")
                && !file.root().equals(root)
                && sourcePath.classPath().find(packageName, type).isPresent();
    }

    @Override
    public boolean isPackage(char @Nullable [][] parent, char[] name) {
        return isPackage(DottedNames.join(DottedNames.of(parent), new String(name)));
    }

    boolean isPackage(String name) {
        return sourcePath.classPath().isPackage(name) || sourcePath.isPackage(name);
    }

    @Override
    public void cleanup() {}
}
