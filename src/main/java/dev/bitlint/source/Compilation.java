package dev.bitlint.source;

import dev.bitlint.source.files.Root;
import dev.bitlint.source.files.SourceFile;
import dev.bitlint.source.files.SourcePath;
import dev.bitlint.source.sieve.Dialect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.env.AccessRestriction;
import org.eclipse.jdt.internal.compiler.env.IBinaryType;
import org.eclipse.jdt.internal.compiler.env.ICompilationUnit;
import org.eclipse.jdt.internal.compiler.env.ISourceType;
import org.eclipse.jdt.internal.compiler.impl.ITypeRequestor;
import org.eclipse.jdt.internal.compiler.lookup.CompilationUnitScope;
import org.eclipse.jdt.internal.compiler.lookup.LookupEnvironment;
import org.eclipse.jdt.internal.compiler.lookup.ModuleBinding;
import org.eclipse.jdt.internal.compiler.lookup.PackageBinding;
import org.eclipse.jdt.internal.compiler.lookup.PolymorphicMethodBinding;
import org.eclipse.jdt.internal.compiler.lookup.ReferenceBinding;
import org.eclipse.jdt.internal.compiler.lookup.SourceTypeBinding;
import org.eclipse.jdt.internal.compiler.lookup.TypeConstants;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;
import org.eclipse.jdt.internal.compiler.problem.ProblemReporter;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the code under one source root, pulling in the declarations of other files as they are needed. It keeps all
 * that it has read, so its user replaces it from time to time. It belongs to one thread.
 */
public final class Compilation {
    private static final int BYTES_PER_CHAR = 3;
    private static final int BYTES_PER_TOKEN = 60;
    private static final int BYTES_PER_ELEMENT = 400;

    private final SourcePath sourcePath;
    private final Root root;
    private final NameEnvironment names;
    private final LookupEnvironment environment;
    private final TypeLookup types;
    private final Map<Integer, TreeParser> parsers = new HashMap<>();
    private final Map<SourceFile, SourceUnit> units = new HashMap<>();
    private final IdentityHashMap<CompilationUnitDeclaration, SourceUnit> byTree = new IdentityHashMap<>();
    private final Symbols symbols = new Symbols(this);

    private final List<CompilationUnitScope> loading = new ArrayList<>();
    private @Nullable DefaultProblemFactory messages;
    private Reads reads = new Reads();
    private long chars;
    private long elements;

    public Compilation(SourcePath sourcePath, Root root, OptionalInt release) {
        this.sourcePath = sourcePath;
        this.root = root;
        names = new NameEnvironment(sourcePath, root);
        ProblemReporter reporter = Dialect.reporter(Dialect.candidates(release).get(0));
        environment = new LookupEnvironment(new Requestor(), reporter.options, reporter, names) {
            /** A compact source file would import this module, which has no packages here, in place of java.lang. */
            @Override
            public @Nullable ModuleBinding getModule(char[] name) {
                return CharOperation.equals(name, TypeConstants.JAVA_DOT_BASE) ? null : super.getModule(name);
            }
        };
        environment.completeTypeBindings();
        types = new TypeLookup(environment, symbols.types());
    }

    /** Loads what the first model needs. */
    public static void preload() {
        Objects.requireNonNull(new ModelFactory().Core());
        // It is the only subclass to override isVarargs. Met later, it makes the JVM throw away the compiled resolver.
        Objects.requireNonNull(PolymorphicMethodBinding.class);
    }

    public Root root() {
        return root;
    }

    /** Whether other code under its root means this file by its types' names. If not, it needs a compilation of its own. */
    public static boolean isShareable(SourceFile file, SourcePath sourcePath) {
        List<String> declared = file.outline().topLevelTypes();
        return !declared.isEmpty() && declared.stream().allMatch(type -> isFound(type, file, sourcePath, file.root()));
    }

    private static boolean isFound(String type, SourceFile file, SourcePath sourcePath, Root from) {
        return file.equals(sourcePath.find(from, file.outline().packageName(), type));
    }

    /** A rough count of the bytes that it holds, with the trees made from its models. */
    public long bytes() {
        long tokens = 0;
        for (TreeParser parser : parsers.values()) {
            tokens += parser.tokens();
        }
        return tokens * BYTES_PER_TOKEN + modelBytes();
    }

    /** The part of {@link #bytes} that {@link #forgetModels} frees. */
    public long modelBytes() {
        return chars * BYTES_PER_CHAR + elements * BYTES_PER_ELEMENT;
    }

    /** For a user that has let go of all trees. Texts are read again when they are needed. */
    public void forgetModels() {
        units.values().forEach(SourceUnit::dropText);
        elements = 0;
    }

    /** Says where to note what is looked at from now on. */
    public void noteReadsIn(Reads next) {
        reads = next;
    }

    Reads reads() {
        return reads;
    }

    void addText(int length) {
        chars += length;
    }

    void addElement() {
        elements++;
    }

    public SourceUnit unit(SourceFile file) {
        return load(file, false);
    }

    /** For a file that is not being scanned. */
    public SourceUnit pullIn(SourceFile file) {
        return load(file, true);
    }

    private SourceUnit load(SourceFile file, boolean isPulledIn) {
        SourceUnit known = units.get(file);
        if (known != null) {
            return known;
        }
        TreeParser parser = parsers.computeIfAbsent(file.outline().release(), release -> new TreeParser(release, this));
        SourceUnit unit = new SourceUnit(this, file, parser);
        CompilationUnitDeclaration tree = unit.tree();
        units.put(file, unit);
        byTree.put(tree, unit);
        if (isPulledIn) {
            unit.dropText();
        }
        if (isPulledIn && tree.types != null && tree.types.length > 1) {
            // Otherwise the file that happens to be read first would decide between two types of one name.
            tree.types = Arrays.stream(tree.types)
                    .filter(type -> isFound(new String(type.name), file, sourcePath, root))
                    .toArray(TypeDeclaration[]::new);
        }
        tree.imports = ModuleImports.expand(tree, sourcePath.classPath().jdk());
        environment.buildTypeBindings(tree, null);
        LazyImports.holdBack(tree.scope);
        boolean isOutermost = loading.isEmpty();
        loading.add(tree.scope);
        environment.completeTypeBindings(tree);
        if (isOutermost) {
            for (CompilationUnitScope scope : loading) {
                LazyImports.addStaticImports(scope);
                CrowdedTypes.index(scope.referenceContext.types);
            }
            loading.clear();
        }
        return unit;
    }

    DefaultProblemFactory messages() {
        if (messages == null) {
            messages = new DefaultProblemFactory(Locale.ROOT);
        }
        return messages;
    }

    SourcePath sourcePath() {
        return sourcePath;
    }

    Symbols symbols() {
        return symbols;
    }

    boolean isPackage(String name) {
        return names.isPackage(name);
    }

    /** The file that declares a type, if that is source. */
    @Nullable
    SourceUnit unitOf(ReferenceBinding type) {
        return type.erasure() instanceof SourceTypeBinding source && source.scope != null
                ? byTree.get(source.scope.referenceCompilationUnit())
                : null;
    }

    public TypeLookup types() {
        return types;
    }

    private final class Requestor implements ITypeRequestor {
        @Override
        public void accept(IBinaryType type, PackageBinding inPackage, AccessRestriction restriction) {
            environment.createBinaryTypeFrom(type, inPackage, restriction);
        }

        @Override
        public void accept(ICompilationUnit request, AccessRestriction restriction) {
            load(((NameEnvironment.Request) request).file(), true);
        }

        @Override
        public void accept(ISourceType[] types, PackageBinding inPackage, AccessRestriction restriction) {
            throw new AssertionError("the name environment never answers with an IDE's model");
        }
    }
}
