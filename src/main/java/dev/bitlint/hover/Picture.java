package dev.bitlint.hover;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.analysis.provenance.Drawing;
import dev.bitlint.analysis.provenance.Layout;
import dev.bitlint.analysis.provenance.Provenance;
import dev.bitlint.ir.Expr;
import dev.bitlint.scan.Workspace;
import dev.bitlint.scan.settings.Settings;
import dev.bitlint.value.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An integer's range, its known bits and where the others came from.
 *
 * @param start with {@code end}, the offsets of the code that it is about
 * @param lines for a fixed-width font. They quote the user's code as it is
 */
public record Picture(int start, int end, List<String> lines) {
    /** Empty unless the offset lies in an integer expression, or in the name of a variable that is given one. */
    public static Optional<Picture> at(
            Workspace workspace, Settings settings, Map<Path, String> overlay, Path file, int offset) {
        return workspace
                .at(
                        settings,
                        overlay,
                        file,
                        offset,
                        (routine, flow) -> Subject.at(routine, offset)
                                .map(subject -> new Picture(subject.start(), subject.end(), draw(subject, flow))))
                .flatMap(picture -> picture);
    }

    private static List<String> draw(Subject subject, Flow flow) {
        Expr own = subject.value();
        String title = own.type().keyword() + " " + subject.name() + ": ";
        if (!flow.isReachable(own)) {
            return List.of(title + "no run gets here");
        }
        Provenance provenance = Provenance.byValues(Term::value);
        Term term = flow.term(own);
        Value evaluated = term.value();
        Value value = evaluated.meet(provenance.layout(term).value()).orElse(evaluated);
        List<String> lines =
                new ArrayList<>(List.of(title + range(value, own.type().bits())));
        if (own.hasImpliedType()) {
            lines.add("its type is a guess, since that of an operand does not resolve");
        }

        Expr widest = subject.widening().map(Expr.class::cast).orElse(own);
        Layout layout = provenance.layout(flow.term(widest));
        Value wide = value.resize(Long.SIZE);
        Drawing drawing = new Drawing(Value.allBits(layout.size()));
        drawing.row("known", position -> position < own.type().bits() ? symbol(wide, position) : ' ');
        if (!widest.is(own)) {
            drawing.row("widened to " + widest.type().keyword() + " here", position -> symbol(wide, position));
        }
        new Origins(own, layout, wide.zeros() | wide.ones()).addTo(drawing);
        lines.addAll(drawing.lines());
        return lines;
    }

    private static char symbol(Value value, int position) {
        if ((value.zeros() >> position & 1) != 0) {
            return '0';
        }
        return (value.ones() >> position & 1) != 0 ? '1' : '?';
    }

    private static String range(Value value, int bits) {
        if (value.isConstant()) {
            return value.constant() + " = 0x%X".formatted(value.constant() & Value.allBits(bits));
        }
        String range = value.min() + " to " + value.max();
        if (value.min() + 1 == value.max()) {
            return value.min() + " or " + value.max();
        } else if (value.isPowerOfTwo()) {
            return range + (value.contains(0) ? ", at most one bit set" : ", one bit set");
        }
        return value.isLowMask() ? range + ", a mask of low bits" : range;
    }
}
