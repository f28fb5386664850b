package dev.bitlint.analysis.memory;

import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.analysis.graph.Reach;
import dev.bitlint.analysis.graph.Term;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Type;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The size of what an access takes, and the multiple at which it is meant to begin. Both count bytes. */
public record Word(int width, int alignment) {
    private static final int DEEPEST = 6;
    private static final Pattern LAYOUT = Pattern.compile("JAVA_(BYTE|SHORT|CHAR|INT|LONG|FLOAT|DOUBLE)(_UNALIGNED)?");

    static Word of(int width) {
        return new Word(width, width);
    }

    /** The size of a primitive type. */
    public static int widthOf(Type type) {
        return widthOf(type.kind());
    }

    private static int widthOf(Type.Kind kind) {
        return switch (kind) {
            case LONG, DOUBLE -> Long.BYTES;
            case INT, FLOAT -> Integer.BYTES;
            case SHORT, CHAR -> Short.BYTES;
            default -> Byte.BYTES;
        };
    }

    /** What a {@code ValueLayout} describes, or a variable handle that is made from one or views bytes. */
    public static Optional<Word> describedBy(Term descriptor) {
        return describedBy(descriptor, 0);
    }

    private static Optional<Word> describedBy(Term descriptor, int depth) {
        List<Term> layouts = descriptor.trail(Reach.PROGRAM).stream()
                .filter(copy -> copy.expression() instanceof Expr.FieldAccess constant
                        && constant.field().owner().is("java.lang.foreign.ValueLayout"))
                .toList();
        // Where the JDK itself is scanned, its constants have initialisers that would lead further.
        List<Term> sources = layouts.isEmpty() ? descriptor.sources(Reach.PROGRAM) : layouts;
        List<Optional<Word>> words = sources.stream()
                .filter(source -> depth < DEEPEST && !(source.expression() instanceof Expr.Literal))
                .map(source -> madeBy(source, depth))
                .distinct()
                .toList();
        return words.size() == 1 ? words.get(0) : Optional.empty();
    }

    private static Optional<Word> madeBy(Term source, int depth) {
        if (source.expression() instanceof Expr.FieldAccess constant) {
            Matcher name = LAYOUT.matcher(constant.field().name());
            return name.matches() && constant.field().owner().is("java.lang.foreign.ValueLayout")
                    ? Optional.of(widthOf(Type.Kind.valueOf(name.group(1))))
                            .map(width -> new Word(width, name.group(2) == null ? width : 1))
                    : Optional.empty();
        } else if (!(source.expression() instanceof Expr.Call call && JdkMethods.isOfJdk(call))) {
            return Optional.empty();
        } else {
            Optional<Word> base = source.target().flatMap(target -> describedBy(target, depth + 1));
            return switch (call.name()) {
                case "byteArrayViewVarHandle", "byteBufferViewVarHandle" ->
                    source.left().definition(Reach.PROGRAM).expression() instanceof Expr.Literal literal
                                    && literal.value() instanceof Type array
                            ? Optional.ofNullable(array.element()).map(element -> of(widthOf(element)))
                            : Optional.empty();
                case "withOrder", "withName", "withInvokeBehavior", "withInvokeExactBehavior" -> base;
                case "varHandle" -> base.filter(word -> call.arguments().isEmpty());
                case "withByteAlignment" -> {
                    int alignment = (int) source.left().constant().orElse(0);
                    yield base.filter(word -> alignment > 0).map(word -> new Word(word.width, alignment));
                }
                default -> Optional.empty();
            };
        }
    }
}
