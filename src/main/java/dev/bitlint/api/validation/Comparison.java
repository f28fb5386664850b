package dev.bitlint.api.validation;

import dev.bitlint.api.edit.Changes;
import dev.bitlint.api.edit.Comments;
import dev.bitlint.api.edit.Rewrite;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Revision;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One routine before and after a fix. That the values agree is for the rule to prove: all else is checked here. */
final class Comparison {
    private static final Pattern MODIFIER = Pattern.compile("\\bfinal\\b|@\\s*[\\w.]+");

    private final Routine before;
    private final Changes changes;
    private final boolean isRepair;
    private final int start;
    private final String editedText;

    Comparison(Routine before, Changes changes, boolean isRepair) {
        this.before = before;
        this.changes = changes;
        this.isRepair = isRepair;
        start = before.body().site().start();
        editedText = changes.applyTo(
                before.unit().text(), start, before.body().site().end());
    }

    /** Null if the fix passes. Then the edits that would remove what it leaves over are added to {@code leftovers}. */
    @Nullable
    Objection run(Rewrite leftovers) {
        if (!includes(Comments.in(editedText), Comments.in(before.body().text()))) {
            return Objection.COMMENT;
        }
        List<Changes.Change> all = changes.list();
        int from = all.get(0).start();
        int to = all.get(all.size() - 1).end();
        Revision revision = before.unit()
                .revise(before, from, to, changes.applyTo(before.unit().text(), from, to))
                .orElse(null);
        if (revision == null || !revision.newErrors().isEmpty()) {
            return Objection.COMPILE_ERROR;
        }
        List<Replacement> replacements =
                TreeDiff.between(before, revision.routine(), changes, isRepair).orElse(null);
        if (replacements == null) {
            return Objection.BINDING;
        } else if (!revision.isFullyChecked() && replacements.stream().anyMatch(Replacement::changesControlFlow)) {
            return Objection.OUT_OF_REACH;
        } else if (isRepair && Constants.isPinned(before)) {
            return Objection.CONSTANT;
        }
        for (Replacement replacement : replacements) {
            Objection objection = objectionTo(replacement);
            if (objection != null) {
                return objection;
            }
        }
        Leftovers.remove(replacements, revision.routine(), changes, leftovers);
        return null;
    }

    private @Nullable Objection objectionTo(Replacement replacement) {
        Effects old = new Effects(replacement.before(), isRepair);
        Effects edited = new Effects(replacement.after(), isRepair);
        LocalStores locals = new LocalStores(replacement);
        if (namesImpostor(replacement)) {
            return Objection.BINDING;
        } else if (!old.areKeptBy(edited, local -> true)) {
            return Objection.EFFECT;
        } else if (!old.areKeptBy(edited, locals::isScratch) || !locals.addsNone()) {
            return Objection.LIVE_VARIABLE;
        } else if (!Exits.areSame(replacement)) {
            return Objection.EXIT;
        } else if (isRepair && !Guards.areKept(replacement, changes)) {
            return Objection.GUARD;
        } else if (!isRepair && !old.includeReadsOf(edited)) {
            return Objection.READ;
        } else if (!isRepair && turnsRealIntoInteger(replacement)) {
            return Objection.UNPROVEN;
        } else if (!Constants.stayConstant(replacement)) {
            return Objection.CONSTANT;
        }
        return keepsModifiers(replacement) ? null : Objection.MODIFIER;
    }

    /** Proofs are about integers, which have no -0.0 and no NaN. */
    private static boolean turnsRealIntoInteger(Replacement replacement) {
        return replacement.allBefore(Expr.class).stream()
                        .anyMatch(
                                old -> old.type().isFloating() && !(old instanceof Expr.Cast cast && !cast.explicit()))
                && replacement.allAfter(Expr.class).stream()
                        .anyMatch(edited -> edited.type().isIntegral()
                                && edited.withCasts().type().isFloating());
    }

    private static boolean namesImpostor(Replacement replacement) {
        List<List<Object>> known = replacement.allBefore(Expr.FieldAccess.class).stream()
                .map(Fingerprints::ofTop)
                .toList();
        return replacement.allAfter(Expr.FieldAccess.class).stream()
                .anyMatch(access -> JdkCalls.isImpostor(access) && !known.contains(Fingerprints.ofTop(access)));
    }

    private boolean keepsModifiers(Replacement replacement) {
        for (Stmt.Declare old : replacement.allBefore(Stmt.Declare.class)) {
            for (Stmt.Declare edited : replacement.allAfter(Stmt.Declare.class)) {
                String text = editedText.substring(
                        edited.site().start() - start, edited.site().end() - start);
                if (old.local().name().equals(edited.local().name())
                        && !includes(modifiersIn(text), modifiersIn(old.text()))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static List<String> modifiersIn(String declaration) {
        return MODIFIER.matcher(Comments.blanked(declaration))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    /** Whether one list has each element of another, as often. */
    private static <T> boolean includes(List<T> whole, List<T> part) {
        List<T> left = new ArrayList<>(whole);
        return whole.equals(part) || part.stream().allMatch(left::remove);
    }
}
