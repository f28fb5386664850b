package dev.bitlint.analysis.codec;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Routine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A method that turns one of its parameters into bytes, as running it shows. */
public final class Encoder {
    /**
     * The bytes of one number.
     *
     * @param isSure whether no branch on the way rested on state that the run had to guess
     * @param hasWords whether some bytes lie in an order that a buffer chooses
     */
    public record Encoding(List<Byte> bytes, boolean isSure, boolean hasWords) {}

    private final Map<Long, Optional<Encoding>> encodings = new HashMap<>();
    private final Flow flow;
    private final Routine routine;
    private final Local parameter;

    private Encoder(Flow flow, Routine routine, Local parameter) {
        this.flow = flow;
        this.routine = routine;
        this.parameter = parameter;
    }

    /** Its other numbers are taken for offsets, and are 0. */
    static Optional<Encoder> of(Flow flow, Routine routine) {
        return routine.parameters().stream()
                .filter(parameter -> parameter.type().bits() > Byte.SIZE)
                .map(parameter -> new Encoder(flow, routine, parameter))
                .filter(encoder -> encoder.encode(2)
                        .flatMap(two -> encoder.encode(3)
                                .filter(three -> three.bytes.size() == two.bytes.size() && !three.equals(two)))
                        .isPresent())
                .findFirst();
    }

    public Routine routine() {
        return routine;
    }

    public Local parameter() {
        return parameter;
    }

    /** Empty if it refuses the number, or cannot be followed. */
    public Optional<Encoding> encode(long number) {
        return encodings.computeIfAbsent(number, this::run);
    }

    private Optional<Encoding> run(long number) {
        Medium medium = new Medium(null);
        List<Item> arguments = routine.parameters().stream()
                .map(each -> each.equals(parameter) ? new Item.Scalar(number, true, false) : Item.unknown(each.type()))
                .toList();
        try {
            Item result = new Interpreter(flow, medium).call(routine, new Item.Thing(), arguments);
            return Optional.of(new Encoding(medium.output(result), !medium.hasGuessed, medium.hasWords));
        } catch (Halt halt) {
            return Optional.empty();
        }
    }
}
