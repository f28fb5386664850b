package dev.bitlint.api;

import dev.bitlint.api.validation.Objection;
import dev.bitlint.api.validation.Proposal;
import dev.bitlint.api.validation.Validator;
import dev.bitlint.api.validation.Verdict;
import dev.bitlint.ir.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The only way by which a fix that a rule proposes gets into a finding. */
final class Offers {
    private final Function<Draft, List<Draft>> strictRun;

    private Offers(Function<Draft, List<Draft>> strictRun) {
        this.strictRun = strictRun;
    }

    /** {@code strictRun} gives what a draft's rule reports there when its flow assumes nothing. */
    static void settle(Routine routine, List<Draft> drafts, Function<Draft, List<Draft>> strictRun) {
        Offers offers = new Offers(strictRun);
        List<Draft> waiting = new ArrayList<>();
        List<Proposal> proposals = new ArrayList<>();
        for (Draft draft : drafts) {
            draft.proposal().map(proposal -> offers.justified(draft, proposal)).ifPresent(verdict -> {
                if (verdict instanceof Proposal proposal) {
                    waiting.add(draft);
                    proposals.add(proposal);
                } else {
                    draft.settle(verdict);
                }
            });
        }
        List<Verdict> verdicts = Validator.judge(routine, proposals);
        for (int at = 0; at < verdicts.size(); at++) {
            waiting.get(at).settle(verdicts.get(at));
        }
    }

    /** A repair needs a wrong result to repair, and an equivalent fix a proof that rests on no assumption. */
    private Verdict justified(Draft draft, Proposal proposal) {
        if (proposal.isRepair()) {
            return draft.saysResultIsWrong() ? proposal : Objection.UNPROVEN;
        }
        return strictRun.apply(draft).stream()
                .filter(again -> again.span().equals(draft.span()))
                .flatMap(again -> again.proposal().stream())
                .filter(proven -> !proven.isRepair())
                .map(Verdict.class::cast)
                .findFirst()
                .orElse(Objection.ASSUMPTION);
    }
}
