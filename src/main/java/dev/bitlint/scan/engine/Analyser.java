package dev.bitlint.scan.engine;

import dev.bitlint.analysis.Flow;
import dev.bitlint.api.Checker;
import dev.bitlint.finding.Finding;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.lower.Program;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.rules.Rules;
import dev.bitlint.scan.gate.Gate;
import dev.bitlint.source.Compilation;
import dev.bitlint.source.Member;
import dev.bitlint.source.Reads;
import dev.bitlint.source.files.Root;
import dev.bitlint.source.files.SourceFile;
import dev.bitlint.source.files.SourcePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Runs rules on one file after another, in one thread. */
final class Analyser {
    /** The workers' compilations may fill one part in so many of the heap. */
    private static final int HEAP_PARTS = 3;

    private static final long MAX_BYTES = 200L << 20;

    /** Few trees are needed again after their file, and the collector would copy the rest over and over. */
    private static final long MAX_TREE_BYTES = 2L << 20;

    private static final int DEFAULT_RELEASE = 8;

    /** Everything that is replaced together. */
    private record Session(Compilation compilation, Program program) {
        Session(Compilation compilation, Contracts contracts) {
            this(compilation, new Program(compilation, contracts::resultOf));
        }

        Session withoutTrees(Contracts contracts) {
            compilation.forgetModels();
            return new Session(compilation, contracts);
        }
    }

    /** @param unknownOperands how many bit operations have an operand of unknown type */
    record Result(List<Finding> findings, int unknownOperands) {}

    private final SourcePath sourcePath;
    private final EngineOptions options;
    private final Checker checker;
    private final Gates gates;
    private final Gate gate;
    private final BooleanSupplier isCancelled;

    /** Added rules may wander through Spoon's model, which does not show what they read of it a second time. */
    private final boolean sharesTrees;

    private final long maxBytes;
    private @Nullable Session shared;

    Analyser(SourcePath sourcePath, EngineOptions options, Gates gates, Gate gate, BooleanSupplier isCancelled) {
        this.gates = gates;
        this.isCancelled = isCancelled;
        sharesTrees = Rules.ALL.containsAll(gates.rules());
        checker = new Checker(gates.rules(), options.release().orElse(DEFAULT_RELEASE));
        this.gate = gate;
        this.sourcePath = sourcePath;
        this.options = options;
        maxBytes = Math.min(MAX_BYTES, Runtime.getRuntime().maxMemory() / Math.max(1, options.threads()) / HEAP_PARTS);
    }

    static void stopIf(BooleanSupplier isCancelled) {
        if (isCancelled.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    /** Notes what it reads, which is nothing if the gate lets no member pass, and else includes the file itself. */
    Result analyse(SourceFile file, String path, Reads reads) {
        stopIf(isCancelled);
        Gate.Candidates candidates = gate.candidatesIn(file.outline());
        if (candidates.isEmpty()) {
            return new Result(List.of(), 0);
        }
        Headroom.require(file.outline());
        boolean isShareable = Compilation.isShareable(file, sourcePath);
        Session session = isShareable ? takeShared(file.root()) : newSession(file.root());
        reads.of(file).isWhole = true;
        session.compilation().noteReadsIn(reads);
        // Answers that were kept from another file would hide what they rest on.
        Flow flow = new Flow(options.contracts());
        List<Finding> findings = new ArrayList<>();
        int unknownOperands = 0;
        Gate.Candidates certain = null;
        List<Member> members = session.compilation().unit(file).members();
        long bytesAtStart = session.compilation().bytes();
        for (Member member : members) {
            Optional<Gate.Candidate> candidate = candidates.at(member.offset());
            if (candidate.isEmpty()) {
                continue;
            }
            stopIf(isCancelled);
            boolean isShort = Headroom.isShortFor(file.outline());
            if (isShort || session.compilation().bytes() - bytesAtStart > maxBytes) {
                // The trees of one giant file need not fit in memory together.
                session = new Session(session.compilation(), options.contracts());
                flow = new Flow(options.contracts());
                bytesAtStart = session.compilation().bytes();
            }
            if (isShort) {
                Headroom.regain();
            }
            Optional<Routine> routine = session.program().routineIf(member, candidate.get()::passes);
            if (routine.isPresent()) {
                findings.addAll(checker.run(
                        path, routine.get(), flow, candidate.get().matchesIn(routine.get(), Program::tokensOf)));
                int untyped = routine.get().untypedBitOperations();
                if (untyped > 0) {
                    // The count must not depend on how much the gate knows of other files.
                    certain = certain == null ? gates.narrow().candidatesIn(file.outline()) : certain;
                    unknownOperands += certain.at(member.offset()).isPresent() ? untyped : 0;
                }
            }
        }
        if (!sharesTrees || session.compilation().modelBytes() > MAX_TREE_BYTES) {
            session = session.withoutTrees(options.contracts());
        }
        if (isShareable && session.compilation().bytes() < maxBytes) {
            shared = session;
        }
        return new Result(findings, unknownOperands);
    }

    /** It is given back only after a file that went well, since a crash may leave it in any state. */
    private Session takeShared(Root root) {
        Session session = shared;
        shared = null;
        return session != null && session.compilation().root().equals(root) ? session : newSession(root);
    }

    private Session newSession(Root root) {
        return new Session(new Compilation(sourcePath, root, options.release()), options.contracts());
    }
}
