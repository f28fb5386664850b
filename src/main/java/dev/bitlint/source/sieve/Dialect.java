package dev.bitlint.source.sieve;

import java.util.List;
import java.util.OptionalInt;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.impl.ReferenceContext;
import org.eclipse.jdt.internal.compiler.problem.ProblemReporter;

/** Sets the compiler up for one Java release. */
public final class Dialect {
    static final int OLDEST = 8;
    static final int NEWEST = Integer.parseInt(CompilerOptions.getLatestVersion());

    private Dialect() {}

    /** The releases to try in turn. Old code may use {@code _} or {@code yield} as a name. */
    public static List<Integer> candidates(OptionalInt release) {
        return release.isPresent()
                ? List.of(Math.max(OLDEST, Math.min(NEWEST, release.getAsInt())))
                : List.of(NEWEST, OLDEST);
    }

    /** Drops all problems: without a class path most are noise, and recording them would make results depend on order. */
    public static ProblemReporter reporter(int release) {
        CompilerOptions options = new CompilerOptions();
        long level = ClassFileConstants.getComplianceLevelForJavaVersion(ClassFileConstants.MAJOR_VERSION_0 + release);
        options.sourceLevel = level;
        options.complianceLevel = level;
        options.targetJDK = level;
        options.performMethodsFullRecovery = false;
        options.performStatementsRecovery = false;
        return new ProblemReporter(DefaultErrorHandlingPolicies.ignoreAllProblems(), options, null) {
            @Override
            public void handle(
                    int problem,
                    String[] arguments,
                    int elaboration,
                    String[] messageArguments,
                    int severity,
                    int start,
                    int end,
                    ReferenceContext context,
                    CompilationResult result) {}
        };
    }
}
