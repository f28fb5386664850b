package dev.bitlint.rules.roundtrip;

import dev.bitlint.analysis.codec.Codecs;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Unit;
import dev.bitlint.knowledge.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Where to look for the other half of a method. Names only say which methods to run first. */
final class Counterparts {
    private static final Map<String, String> OPPOSITES = Map.of(
            "Output", "Input",
            "Writer", "Reader",
            "Encoder", "Decoder",
            "Serializer", "Deserializer",
            "Packer", "Unpacker",
            "Sink", "Source");

    private Counterparts() {}

    /** The methods of its class, and of the class whose name is the opposite. None is built for this. */
    static List<Method> around(Routine routine, Codecs codecs) {
        Unit unit = routine.unit();
        String name = routine.owner().simpleName();
        String qualifier =
                routine.owner().name().substring(0, routine.owner().name().length() - name.length());
        List<Method> methods = new ArrayList<>(codecs.methodsOf(unit, routine.owner()));
        OPPOSITES.entrySet().stream()
                .filter(words -> name.contains(words.getKey()) || name.contains(words.getValue()))
                .flatMap(words -> Stream.of(
                        name.replace(words.getKey(), words.getValue()), name.replace(words.getValue(), words.getKey())))
                .filter(other -> !other.equals(name))
                .sorted()
                .forEach(other -> {
                    methods.addAll(codecs.methodsOf(unit.sibling(other).orElse(unit), Type.object(qualifier + other)));
                });
        return methods;
    }

    /** Whether two names differ at most in their first word, or in the order of their words. */
    static boolean match(String first, String second) {
        String tail = tailOf(first);
        return tail.equalsIgnoreCase(tailOf(second))
                || (tail.contains("To")
                        && Set.copyOf(Names.words(first)).equals(Set.copyOf(Names.words(second)))
                        && first.length() == second.length());
    }

    private static String tailOf(String name) {
        int end = 0;
        while (end < name.length() && (Character.isLowerCase(name.charAt(end)) || end == 0)) {
            end++;
        }
        return name.substring(end);
    }
}
