package dev.bitlint.scan;

import dev.bitlint.analysis.Trigger;
import dev.bitlint.api.Rule;
import dev.bitlint.source.files.SourceFile;
import dev.bitlint.source.files.SourcePath;
import dev.bitlint.source.sieve.Outline;
import dev.bitlint.source.sieve.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says which rules have to see which members. Thread-safe. */
final class Triggers {
    /** A trigger's needs, by place, as numbers of sets in the vocabulary. */
    private static final class Numbered {
        final Rule rule;
        final int[] all;
        final int[] inLoop;
        final int[] inMember;
        final int[] inField;

        Numbered(Rule rule, int[] all, int[] inLoop, int[] inMember, int[] inField) {
            this.rule = rule;
            this.all = all;
            this.inLoop = inLoop;
            this.inMember = inMember;
            this.inField = inField;
        }

        boolean isMetBy(BitSet member, List<BitSet> loops) {
            if (!holdsAll(member, inMember)) {
                return false;
            }
            for (int at = 0; at < loops.size(); at++) {
                if (holdsAll(loops.get(at), inLoop)) {
                    return true;
                }
            }
            return inLoop.length == 0;
        }
    }

    /** A stretch of a file, and the rules that have to see it, in catalogue order. */
    record Met(int start, int end, List<Rule> rules) {}

    private final Map<Set<String>, Integer> sets = new LinkedHashMap<>();
    private final List<Numbered> triggers = new ArrayList<>();
    private final BitSet metByBitmapMethod = new BitSet();
    private final BitSet metByLongBitmapMethod = new BitSet();

    Triggers(List<Rule> rules) {
        for (Rule rule : rules) {
            for (Trigger trigger : rule.triggers()) {
                triggers.add(new Numbered(
                        rule,
                        number(trigger, null),
                        number(trigger, Trigger.Place.LOOP),
                        number(trigger, Trigger.Place.MEMBER),
                        number(trigger, Trigger.Place.FIELD)));
            }
        }
        metByLongBitmapMethod.or(metByBitmapMethod);
    }

    /** Null stands for every place. */
    private int[] number(Trigger trigger, Trigger.@Nullable Place place) {
        int[] numbers = new int[trigger.needs().size()];
        int count = 0;
        for (Trigger.Need need : trigger.needs()) {
            if (place == null || need.place() == place) {
                numbers[count++] = number(need.phrases());
            }
        }
        return Arrays.copyOf(numbers, count);
    }

    private int number(Set<String> phrases) {
        int number = Objects.requireNonNullElse(sets.putIfAbsent(phrases, sets.size()), sets.size() - 1);
        metByBitmapMethod.set(number, phrases.contains(Trigger.BITMAP_METHOD));
        metByLongBitmapMethod.set(number, phrases.contains(Trigger.LONG_BITMAP_METHOD));
        return number;
    }

    Vocabulary vocabulary() {
        return new Vocabulary(List.copyOf(sets.keySet()));
    }

    /** In source order. */
    List<Met> met(SourceFile file, SourcePath sourcePath) {
        Outline outline = file.outline();
        Set<String> bitmapMethods = metByLongBitmapMethod.isEmpty() || callsNothing(outline)
                ? Set.of()
                : sourcePath.bitmapMethodsInSightOf(file);
        BitSet inFile = bitmapMethods.isEmpty() ? outline.sets() : union(outline.sets(), metByLongBitmapMethod);
        List<Numbered> found = new ArrayList<>();
        for (Numbered trigger : triggers) {
            if (holdsAll(inFile, trigger.all) && holdsAll(outline.fieldSets(), trigger.inField)) {
                found.add(trigger);
            }
        }
        Numbered[] possible = found.toArray(new Numbered[0]);
        List<Met> met = new ArrayList<>();
        for (Outline.Stretch stretch : possible.length == 0 ? List.<Outline.Stretch>of() : outline.stretches()) {
            BitSet inMember = bitmapMethods.isEmpty() ? stretch.sets() : withCalls(stretch, bitmapMethods);
            List<Rule> rules = new ArrayList<>(0);
            for (Numbered trigger : possible) {
                if (trigger.isMetBy(inMember, stretch.loops()) && !rules.contains(trigger.rule)) {
                    rules.add(trigger.rule);
                }
            }
            if (!rules.isEmpty()) {
                met.add(new Met(stretch.start(), stretch.end(), rules));
            }
        }
        return met;
    }

    private BitSet withCalls(Outline.Stretch stretch, Set<String> bitmapMethods) {
        BitSet sets = stretch.sets();
        for (String call : stretch.calls()) {
            if (bitmapMethods.contains(call)) {
                sets = union(
                        sets,
                        bitmapMethods.contains(Outline.takingLong(call)) ? metByLongBitmapMethod : metByBitmapMethod);
            }
        }
        return sets;
    }

    private static boolean callsNothing(Outline outline) {
        for (Outline.Stretch stretch : outline.stretches()) {
            if (!stretch.calls().isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private static BitSet union(BitSet first, BitSet second) {
        BitSet union = new BitSet();
        union.or(first);
        union.or(second);
        return union;
    }

    private static boolean holdsAll(BitSet held, int[] wanted) {
        for (int set : wanted) {
            if (!held.get(set)) {
                return false;
            }
        }
        return true;
    }
}
