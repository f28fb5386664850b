package dev.bitlint.rules;

import dev.bitlint.api.Rule;
import dev.bitlint.rules.bitmapcast.BitmapCast;
import dev.bitlint.rules.bytewise.BytewiseCopy;
import dev.bitlint.rules.flags.FlagMisuse;
import dev.bitlint.rules.impossible.ImpossibleBitTest;
import dev.bitlint.rules.intrinsic.HandRolledIntrinsic;
import dev.bitlint.rules.ladder.BrokenShiftLadder;
import dev.bitlint.rules.layout.BitLayoutMismatch;
import dev.bitlint.rules.log2.HandRolledLog2;
import dev.bitlint.rules.mask.MaskNotPowerOfTwo;
import dev.bitlint.rules.modulo.ModuloOnMask;
import dev.bitlint.rules.narrowing.LossyNarrowing;
import dev.bitlint.rules.precedence.BitPrecedence;
import dev.bitlint.rules.product.IntProductToLong;
import dev.bitlint.rules.range.ShiftOutOfRange;
import dev.bitlint.rules.remainder.NegativeRemainder;
import dev.bitlint.rules.roundtrip.RoundTripMismatch;
import dev.bitlint.rules.signedshift.SignedShift;
import dev.bitlint.rules.signextension.SignExtension;
import dev.bitlint.rules.unaligned.UnalignedAccess;
import dev.bitlint.rules.width.WidthMismatch;
import dev.bitlint.rules.wordindex.WordIndexMismatch;
import java.util.List;

/** The catalogue. Where two rules see one fault at the same severity, the earlier one reports it. */
public final class Rules {
    public static final List<Rule> ALL = List.of(
            new ModuloOnMask(),
            new MaskNotPowerOfTwo(),
            new WordIndexMismatch(),
            new ModuloByPowerOfTwo(),
            new BitmapCast(),
            new CountForEmpty(),
            new BytewiseCopy(),
            new UnalignedAccess(),
            new HandRolledLog2(),
            new SignExtension(),
            new IntShiftToLong(),
            new IntProductToLong(),
            new LossyNarrowing(),
            new WidthMismatch(),
            new SignedShift(),
            new NegativeRemainder(),
            new HandRolledIntrinsic(),
            new BitPrecedence(),
            new ShiftOutOfRange(),
            new ImpossibleBitTest(),
            new FlagMisuse(),
            new BrokenShiftLadder(),
            new BitLayoutMismatch(),
            new RoundTripMismatch());

    private Rules() {}
}
