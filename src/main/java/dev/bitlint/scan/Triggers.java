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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Says which rules have to see which members. Thread-safe. */
final class Triggers {
    /** A trigger as numbers in the vocabulary. */
    private record Numbered(Rule rule, BitSet inMember, BitSet inFile) {}

    private final List<Set<String>> sets = new ArrayList<>();
    private final List<Numbered> triggers = new ArrayList<>();
    private final BitSet metByBitmapMethod = new BitSet();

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
                sets.add(set);
            }
            numbers.set(sets.indexOf(set));
        }
        return numbers;
    }

    Vocabulary vocabulary() {
        return new Vocabulary(sets);
    }

    /** The stretches of a file that some rule has to see, in source order, each with those rules in catalogue order. */
    Map<Outline.Stretch, List<Rule>> met(SourceFile file, SourcePath sourcePath) {
        Outline outline = file.outline();
        Set<String> names = metByBitmapMethod.isEmpty() ? Set.of() : sourcePath.bitmapMethodsInSightOf(file);
        BitSet inFile = union(outline.sets(), metByBitmapMethod);
        List<Numbered> possible = triggers.stream()
                .filter(trigger -> holdsAll(inFile, trigger.inFile()))
                .toList();
        Map<Outline.Stretch, List<Rule>> met = new LinkedHashMap<>();
        for (Outline.Stretch stretch : outline.stretches()) {
            BitSet inMember = names.isEmpty() || Collections.disjoint(names, stretch.calls())
                    ? stretch.sets()
                    : union(stretch.sets(), metByBitmapMethod);
            List<Rule> rules = new ArrayList<>(0);
            for (Numbered trigger : possible) {
                if (holdsAll(inMember, trigger.inMember()) && !rules.contains(trigger.rule())) {
                    rules.add(trigger.rule());
                }
            }
            if (!rules.isEmpty()) {
                met.put(stretch, rules);
            }
        }
        return met;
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
