package dev.bitlint.source;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.IErrorHandlingPolicy;
import org.eclipse.jdt.internal.compiler.impl.ReferenceContext;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;
import org.eclipse.jdt.internal.compiler.problem.ProblemReporter;
import org.eclipse.jdt.internal.compiler.problem.ProblemSeverities;

/** Notes the errors in one file. Unlike the stock reporter, it marks no code as faulty, so the compiler carries on. */
final class ErrorLog extends ProblemReporter {
    private final IErrorHandlingPolicy ownPolicy;
    private final List<CompileError> errors = new ArrayList<>();

    ErrorLog(ProblemReporter dialect, DefaultProblemFactory messages) {
        super(dialect.policy, dialect.options, messages);
        ownPolicy = dialect.policy;
    }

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
            CompilationResult result) {
        // The compiler changes the policy while it tries a lambda against overloads that it may not choose.
        if ((severity & ProblemSeverities.Error) != 0 && policy.equals(ownPolicy)) {
            errors.add(new CompileError(
                    problem, problemFactory.getLocalizedMessage(problem, elaboration, messageArguments), start));
        }
    }

    List<CompileError> between(int start, int end) {
        return errors.stream()
                .filter(error -> start <= error.offset() && error.offset() < end)
                .distinct()
                .toList();
    }
}
