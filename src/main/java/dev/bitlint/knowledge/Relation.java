package dev.bitlint.knowledge;

import dev.bitlint.ir.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** A comparison among a call's arguments, its result and numbers. A boolean counts as 0 or 1. */
public record Relation(Operand left, Operator operator, Operand right) {
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Map<String, Operator> OPERATORS = Map.of(
            "<", Operator.LESS,
            "<=", Operator.LESS_OR_EQUAL,
            ">", Operator.GREATER,
            ">=", Operator.GREATER_OR_EQUAL,
            "==", Operator.EQUAL,
            "!=", Operator.NOT_EQUAL);

    public sealed interface Operand {}

    public record Constant(long number) implements Operand {}

    public record Argument(int position) implements Operand {}

    public record Result() implements Operand {}

    /** The same relation, with its right side on the left. */
    public Relation mirrored() {
        return new Relation(/* left= */ right, operator.mirrored(), /* right= */ left);
    }

    public boolean mentionsArguments() {
        return left instanceof Argument || right instanceof Argument;
    }

    /** Reads a chain such as {@code 0 <= index < size}, or a boolean's name with or without {@code !}. */
    static List<Relation> parse(String text, Signature signature) {
        String[] parts = SPACES.split(text.replaceAll("[<>]=?|[=!]=", " $0 ").strip(), -1);
        if (parts.length == 1) {
            boolean isNegated = parts[0].startsWith("!");
            int position = signature.positionOf(parts[0].substring(isNegated ? 1 : 0));
            return List.of(new Relation(new Argument(position), Operator.EQUAL, new Constant(isNegated ? 0 : 1)));
        }
        List<Relation> chain = new ArrayList<>();
        for (int at = 1; at < parts.length; at += 2) {
            if (!OPERATORS.containsKey(parts[at]) || at + 1 == parts.length) {
                throw new IllegalArgumentException("`" + text + "` is no comparison, such as \"0 <= index < size\"");
            }
            chain.add(new Relation(
                    operand(parts[at - 1], signature),
                    Objects.requireNonNull(OPERATORS.get(parts[at])),
                    operand(parts[at + 1], signature)));
        }
        return chain;
    }

    private static Operand operand(String word, Signature signature) {
        if (word.equals("result")) {
            return new Result();
        } else if (Character.isJavaIdentifierStart(word.charAt(0))) {
            return new Argument(signature.positionOf(word));
        }
        try {
            return new Constant(Long.decode(word));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("`" + word + "` is neither a parameter nor a number", e);
        }
    }
}
