package dev.bitlint.scan;

import dev.bitlint.flow.Trigger;
import dev.bitlint.rules.Rule;
import dev.bitlint.source.Outline;
import dev.bitlint.source.SourceFile;
import dev.bitlint.source.SourcePath;
import dev.bitlint.source.Vocabulary;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Says which rules have to see which members. Thread-safe. */
final class Triggers {
    /** A trigger as numbers in the vocabulary. */
    private record Numbered(Rule rule, BitSet inMember, BitSet inFile) {}

    /** A stretch of a file, and the rules that have to see it, in catalogue order. */
    record Met(int start, int end, List<Rule> rules) {}

    private final List<Set<String>> sets = new ArrayList<>();
    private final List<Numbered> triggers = new ArrayList<>();
    private final BitSet metByBitmapMethod = new BitSet();
    private final BitSet metByLongBitmapMethod = new BitSet();

    Triggers(List<Rule> rules) {
        for (Rule rule : rules) {
            for (Trigger trigger : rule.triggers()) {
                triggers.add(new Numbered(rule, number(trigger.inMember()), number(trigger.inFile())));
            }
        }
    }

    private BitSet number(List<Set<String>> wanted) {
        BitSet numbers = new BitSet();
        for (Set<String> set : wanted) {
            if (!sets.contains(set)) {
                metByBitmapMethod.set(sets.size(), set.contains(Trigger.BITMAP_METHOD));
                metByLongBitmapMethod.set(sets.size(), set.contains(Trigger.LONG_BITMAP_METHOD));
                sets.add(set);
            }
            numbers.set(sets.indexOf(set));
        }
        return numbers;
    }

    Vocabulary vocabulary() {
        return new Vocabulary(sets);
    }

    /** In source order. */
    List<Met> met(SourceFile file, SourcePath sourcePath) {
        Outline outline = file.outline();
        BitSet metByEither = union(metByBitmapMethod, metByLongBitmapMethod);
        Set<String> names =
                metByEither.isEmpty() || callsNothing(outline) ? Set.of() : sourcePath.bitmapMethodsInSightOf(file);
        BitSet inFile = union(outline.sets(), metByEither);
        Numbered[] possible = triggers.stream()
                .filter(trigger -> holdsAll(inFile, trigger.inFile()) && holdsAll(inFile, trigger.inMember()))
                .toArray(Numbered[]::new);
        List<Met> met = new ArrayList<>();
        for (Outline.Stretch stretch : outline.stretches()) {
            BitSet inMember = names.isEmpty() || Collections.disjoint(names, stretch.calls())
                    ? stretch.sets()
                    : union(
                            stretch.sets(),
                            stretch.calls().stream().map(Outline::takingLong).anyMatch(names::contains)
                                    ? metByEither
                                    : metByBitmapMethod);
            List<Rule> rules = new ArrayList<>(0);
            for (Numbered trigger : possible) {
                if (holdsAll(inMember, trigger.inMember()) && !rules.contains(trigger.rule())) {
                    rules.add(trigger.rule());
                }
            }
            if (!rules.isEmpty()) {
                met.add(new Met(stretch.start(), stretch.end(), rules));
            }
        }
        return met;
    }

    private static boolean callsNothing(Outline outline) {
        return outline.stretches().stream().allMatch(stretch -> stretch.calls().isEmpty());
    }

    private static BitSet union(BitSet first, BitSet second) {
        BitSet union = (BitSet) first.clone();
        union.or(second);
        return union;
    }

    private static boolean holdsAll(BitSet held, BitSet wanted) {
        for (int set = wanted.nextSetBit(0); set >= 0; set = wanted.nextSetBit(set + 1)) {
            if (!held.get(set)) {
                return false;
            }
        }
        return true;
    }
}
