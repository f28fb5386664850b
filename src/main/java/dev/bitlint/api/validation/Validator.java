package dev.bitlint.api.validation;

import dev.bitlint.api.edit.Changes;
import dev.bitlint.api.edit.Rewrite;
import dev.bitlint.finding.Fix;
import dev.bitlint.ir.Routine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** Judges the fixes of one routine's findings. Each check resolves the routine again, so their number is bounded. */
public final class Validator {
    /** In nodes resolved for one routine: about a second's work. */
    private static final long BUDGET = 400_000;

    private static final int FEWEST_CHECKS = 40;

    private final boolean isCrowded;
    private long checksLeft;

    private Validator(Routine routine, int fixes) {
        checksLeft = Math.max(FEWEST_CHECKS, BUDGET / routine.nodes().size());
        isCrowded = fixes > checksLeft;
    }

    /** One verdict for each proposal, in their order. */
    public static List<Verdict> judge(Routine routine, List<Proposal> proposals) {
        List<Verdict> verdicts = new ArrayList<>(new Validator(routine, proposals.size()).judge(proposals));
        for (Fix.Kind kind : Fix.Kind.values()) {
            dropClashes(verdicts, kind);
        }
        return verdicts;
    }

    /**
     * Fixes of one kind are applied together, and one may name a local that another removes. Then only the first is
     * offered, and the others are judged again once it is applied. Fixes that overlap are never applied together.
     */
    private static void dropClashes(List<Verdict> verdicts, Fix.Kind kind) {
        List<Integer> together = new ArrayList<>();
        List<Rewrite> rewrites = new ArrayList<>();
        BitSet claimed = new BitSet();
        for (int at = 0; at < verdicts.size(); at++) {
            if (verdicts.get(at) instanceof Proposal fix && fix.kind() == kind && claims(fix, claimed)) {
                together.add(at);
                rewrites.add(fix.rewrite());
            }
        }
        if (rewrites.size() > 1
                && check(new Proposal(kind, Rewrite.union(rewrites))).equals(Objection.COMPILE_ERROR)) {
            together.subList(1, together.size()).forEach(at -> verdicts.set(at, Objection.CLASH));
        }
    }

    private static boolean claims(Proposal fix, BitSet claimed) {
        List<Changes.Span> spans = fix.rewrite().changes().touching(0, Integer.MAX_VALUE);
        boolean isFree = spans.stream()
                .allMatch(span -> claimed.get(span.start(), span.end() + 1).isEmpty());
        if (isFree) {
            spans.forEach(span -> claimed.set(span.start(), span.end() + 1));
        }
        return isFree;
    }

    /** Fixes that are too many to check one by one are checked together, and halved until they pass. */
    private List<Verdict> judge(List<Proposal> proposals) {
        if (checksLeft <= 0) {
            return Collections.nCopies(proposals.size(), Objection.TOO_MANY);
        } else if (proposals.size() == 1) {
            checksLeft--;
            return List.of(judge(proposals.get(0)));
        } else if (proposals.isEmpty() || (isCrowded && passTogether(proposals))) {
            return List.copyOf(proposals);
        }
        int half = proposals.size() / 2;
        List<Verdict> verdicts = new ArrayList<>(judge(proposals.subList(0, half)));
        verdicts.addAll(judge(proposals.subList(half, proposals.size())));
        return verdicts;
    }

    private boolean passTogether(List<Proposal> proposals) {
        if (proposals.stream().map(Proposal::kind).distinct().count() > 1) {
            return false;
        }
        checksLeft--;
        Rewrite all = Rewrite.union(proposals.stream().map(Proposal::rewrite).toList());
        return check(new Proposal(proposals.get(0).kind(), all)) instanceof Proposal;
    }

    /** The tidied fix has to pass as well. If it does not, the fix is offered as it was. */
    private static Verdict judge(Proposal proposal) {
        Verdict verdict = check(proposal);
        if (!(verdict instanceof Proposal tidied) || tidied.equals(proposal)) {
            return verdict;
        }
        return check(tidied) instanceof Proposal ? tidied : proposal;
    }

    /** An objection, or else the fix together with the removal of what it leaves over. */
    private static Verdict check(Proposal proposal) {
        List<Routine> routines = proposal.rewrite().routines();
        Changes changes = proposal.rewrite().changes();
        if (changes.overlap() || routines.stream().map(Routine::unit).distinct().count() > 1) {
            return Objection.OUT_OF_REACH;
        }
        Rewrite leftovers = new Rewrite(routines.get(0));
        int unchecked = changes.list().size();
        for (Routine routine : routines) {
            Changes own = changes.within(
                    routine.body().site().start(), routine.body().site().end());
            unchecked -= own.list().size();
            if (!own.list().isEmpty()) {
                Objection objection = new Comparison(routine, own, proposal.isRepair()).run(leftovers);
                if (objection != null) {
                    return objection;
                }
            }
        }
        if (unchecked != 0) {
            return Objection.OUT_OF_REACH;
        }
        return leftovers.isEmpty()
                ? proposal
                : new Proposal(proposal.kind(), Rewrite.union(List.of(proposal.rewrite(), leftovers)));
    }
}
