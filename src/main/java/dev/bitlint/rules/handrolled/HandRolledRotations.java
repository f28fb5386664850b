package dev.bitlint.rules.handrolled;

import dev.bitlint.analysis.function.Rotation;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.Quotes;
import dev.bitlint.api.edit.Code;
import dev.bitlint.finding.Fix;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Type;
import java.util.ArrayList;
import java.util.List;

/** The part of {@link HandRolledIntrinsic} that finds two shifts which make a rotation. */
final class HandRolledRotations {
    private static final int MOST_NOTED_APART = 2;

    private HandRolledRotations() {}

    /** A round function has dozens, so more than a few in one routine share a note. */
    static void check(Node body, Check check) {
        List<Rotation> found = new ArrayList<>();
        for (Expr.Binary join : body.all(Expr.Binary.class)) {
            if (found.isEmpty() || !found.get(found.size() - 1).join().contains(join)) {
                Rotation.of(check.flow(), join).ifPresent(found::add);
            }
        }
        if (found.size() > MOST_NOTED_APART) {
            note(found, check)
                    .because("so do " + (found.size() - 1) + " more, up to line "
                            + found.get(found.size() - 1).join().line());
        } else {
            found.forEach(rotation -> note(List.of(rotation), check));
        }
    }

    private static Draft note(List<Rotation> group, Check check) {
        Rotation first = group.get(0);
        Fix.Kind kind = group.stream().allMatch(Rotation::exact) ? Fix.Kind.EQUIVALENT : Fix.Kind.REPAIR;
        return check.note(
                        first.join(),
                        "this expression computes `" + method(first) + "` of " + Quotes.quote(first.word())
                                + " by hand")
                .fix(kind, rewrite -> {
                    group.forEach(rotation -> rewrite.replace(rotation.join(), call(rotation)));
                    return rewrite;
                });
    }

    private static String method(Rotation rotation) {
        return Code.owner(rotation.join().type().width()) + (rotation.isLeft() ? "rotateLeft" : "rotateRight");
    }

    private static Code call(Rotation rotation) {
        Code distance = Code.of(rotation.distance());
        return Code.call(
                method(rotation),
                Code.of(rotation.word()),
                rotation.distance().type().is(Type.Kind.LONG) ? distance.castTo("int") : distance);
    }
}
