package dev.bitlint.rules.flags;

import static dev.bitlint.analysis.pattern.Patterns.and;
import static dev.bitlint.analysis.pattern.Patterns.any;
import static dev.bitlint.analysis.pattern.Patterns.complement;
import static dev.bitlint.analysis.pattern.Patterns.constant;
import static dev.bitlint.analysis.pattern.Patterns.equality;
import static dev.bitlint.analysis.pattern.Patterns.it;
import static dev.bitlint.analysis.pattern.Patterns.or;
import static dev.bitlint.analysis.pattern.Patterns.varying;
import static dev.bitlint.api.Quotes.quote;

import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.graph.Use;
import dev.bitlint.analysis.pattern.Match;
import dev.bitlint.analysis.pattern.Pattern;
import dev.bitlint.analysis.pattern.Patterns;
import dev.bitlint.api.Check;
import dev.bitlint.api.Draft;
import dev.bitlint.api.edit.Code;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.Type;
import dev.bitlint.rules.flags.FlagUse.Action;
import java.util.List;
import java.util.Optional;

/** The part of {@link FlagMisuse} that finds the position of a bit where its mask belongs, and the reverse. */
final class Positions {
    private Positions() {}

    static void check(FlagUse use, Check check) {
        Flag flag = use.flag();
        Field field = flag.field().orElse(null);
        if (field == null
                || Long.compareUnsigned(flag.bits(), use.operation().type().bits()) >= 0
                || flag.declared().is(Operator.SHIFT_LEFT)) {
            return;
        }
        Optional<Field> constant = Optional.of(field);
        List<FlagUse> near =
                Families.of(check.flow()).near(field, use.place().routine().unit());
        List<FlagUse> shifted = near.stream()
                .filter(other -> !other.is(Action.EXTRACT)
                        && other.flag().position().flatMap(Flag::field).equals(constant))
                .toList();
        long asMask = near.stream()
                .filter(other -> other.flag().field().equals(constant))
                .count();
        // A single bit that mostly serves as a mask is one.
        if (!shifted.isEmpty() && !(flag.isOneBit() && asMask > shifted.size())) {
            report(use, shifted.get(0), check);
        }
    }

    private static void report(FlagUse use, FlagUse shifted, Check check) {
        Expr position = use.flag().expression();
        boolean isInPlace = use.place().contains(position);
        Draft draft = check.warning(
                        isInPlace ? position : use.place(),
                        quote(position) + " is used as a mask here, but is the position of a bit")
                .because("its mask is " + quote(shifted.flag().expression()), shifted.place())
                .witness(use.witness(check.flow(), 1L << use.flag().bits()));
        // A single bit may be a mask after all, and the shift be the mistake.
        if (isInPlace && !use.flag().isOneBit()) {
            Code one = Code.atom(use.operation().type().is(Type.Kind.LONG) ? "1L" : "1");
            String mask = one.with(Operator.SHIFT_LEFT, Code.of(position)).text();
            draft.repair(rewrite -> rewrite.replace(position, position.site().isBracketed() ? mask : "(" + mask + ")"));
        }
    }

    /** A field of an object that is shifted by in one method, and is a mask as it stands in another. */
    static void checkVariable(Term shift, Check check) {
        Term position = shift.right();
        if (!shift.left().isConstant(1)
                || !(position.variable().orElse(null) instanceof Field field)
                || field.constant() != null
                || !equality(and(it(), any()), constant(0)).isAround(shift)) {
            return;
        }
        List<Use> uses = position.usesInFile();
        Pattern word = varying("word").where(other -> !other.is(Operator.SHIFT_LEFT));
        Optional<Match> cleared = and(word, complement(it())).among(uses).findFirst();
        if (cleared.isPresent() && or(word, it()).among(uses).findAny().isPresent()) {
            check.warning(
                            shift.expression(),
                            quote(position.expression())
                                    + " is used as the position of a bit here, but is set and cleared as a mask")
                    .because("it is a mask", cleared.get().get(Patterns.WHOLE).expression());
        }
    }
}
