package dev.bitlint.scan.gate;

import dev.bitlint.source.Sketch;
import java.util.ArrayList;
import java.util.List;

/** A sketch's operations, by construct. */
final class Operations {
    private final List<Sketch.Operation> all;
    private long present;

    Operations(Sketch sketch) {
        all = sketch.operations();
        for (Sketch.Operation operation : all) {
            present |= operation.construct().bit();
        }
    }

    boolean hasAnyOf(long constructs) {
        return (present & constructs) != 0;
    }

    /** Those whose construct's bit is among these. */
    List<Sketch.Operation> of(long constructs) {
        List<Sketch.Operation> found = new ArrayList<>();
        for (int at = 0; at < all.size(); at++) {
            if ((all.get(at).construct().bit() & constructs) != 0) {
                found.add(all.get(at));
            }
        }
        return found;
    }
}
