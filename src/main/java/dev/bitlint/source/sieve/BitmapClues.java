package dev.bitlint.source.sieve;

import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.*;
import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.TokenNameMINUS;
import static org.eclipse.jdt.internal.compiler.parser.TerminalToken.TokenNameRBRACKET;

import java.util.HashSet;
import java.util.Set;
import org.eclipse.jdt.internal.compiler.parser.TerminalToken;

/** Tells from one method's tokens whether it may test or scan single bits of an int or long parameter. */
final class BitmapClues {
    private static final Set<String> SCANS =
            Set.of("bitCount", "numberOfLeadingZeros", "numberOfTrailingZeros", "highestOneBit", "lowestOneBit");

    /** The parameters, and the locals that they are copied to. */
    private final Set<String> bitmaps = new HashSet<>();

    private Word last;
    private Word beforeLast;
    private boolean isAfterBracket;
    private String assigned = "";
    private boolean isScanned;
    private boolean isMaskedByChoice;
    private boolean testsBracket;
    private boolean isDecremented;
    private boolean isMasked;
    private boolean isShifted;
    private boolean isShiftedByNumber;
    private boolean masksLowestBit;
    private boolean isInArray;
    private boolean namesBitSet;

    BitmapClues(Word parameter) {
        last = parameter;
        beforeLast = parameter;
    }

    void addParameter(String name) {
        bitmaps.add(name);
    }

    boolean found() {
        return isScanned
                || (isMaskedByChoice && (testsBracket || isDecremented))
                || (isShifted && masksLowestBit)
                || (isInArray && namesBitSet);
    }

    /** Takes each token of the body. Brackets and casts don't part neighbours. */
    void accept(Word word) {
        TerminalToken token = word.token;
        if (token == TokenNameLPAREN || token == TokenNameRPAREN || token == TokenNameint || token == TokenNamelong) {
            isAfterBracket = true;
            testsBracket |= Tokens.isComparison(last.token);
            return;
        }
        testsBracket |= isAfterBracket && Tokens.isComparison(token);
        // What looked like a fixed mask may go on to choose a bit.
        isMaskedByChoice |= isMasked
                && !isAfterBracket
                && (token == TokenNameLEFT_SHIFT || token == TokenNameLBRACKET || Tokens.isRightShift(token));
        isMasked = false;
        if (last.token == TokenNameAND || last.token == TokenNameAND_EQUAL) {
            isMasked = isBitmap(beforeLast);
            masksLowestBit |= word.isOne || beforeLast.isOne;
            isMaskedByChoice |=
                    (isMasked && (isAfterBracket || !word.isFixed)) || (isBitmap(word) && !beforeLast.isFixed);
        }
        noteShift(word);
        if (token == TokenNameEQUAL) {
            assigned = last.text;
        } else if (token == TokenNameIdentifier) {
            namesBitSet |= word.isTypeName && word.text.equals("BitSet");
        } else if (isBitmap(last)) {
            noteUse(beforeLast, token);
        }
        beforeLast = last;
        last = word;
        isAfterBracket = false;
    }

    /** A shift by a plain number other than one takes a field, and picks no bit. */
    private void noteShift(Word word) {
        isShifted |= isShiftedByNumber && word.token != TokenNameSEMICOLON && word.token != TokenNameRBRACKET;
        isShiftedByNumber = false;
        if (Tokens.isRightShift(last.token) && isBitmap(beforeLast)) {
            isShiftedByNumber = Tokens.isIntegralLiteral(word.token) && !word.isOne;
            isShifted |= !isShiftedByNumber;
        }
    }

    private void noteUse(Word before, TerminalToken after) {
        isDecremented |= after == TokenNameMINUS;
        isScanned |= SCANS.contains(before.text);
        isInArray |= before.token == TokenNameLBRACE || (before.token == TokenNameCOMMA && after != TokenNameSEMICOLON);
        boolean isWhole =
                (before.token == TokenNameEQUAL || before.token == TokenNameQUESTION || before.token == TokenNameCOLON)
                        && (after == TokenNameSEMICOLON || after == TokenNameCOMMA || after == TokenNameCOLON);
        if (isWhole) {
            bitmaps.add(assigned);
        }
    }

    private boolean isBitmap(Word word) {
        return word.token == TokenNameIdentifier && bitmaps.contains(word.text);
    }
}
