package dev.bitlint.analysis.codec;

import dev.bitlint.analysis.Flow;
import dev.bitlint.ir.Routine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** A method that may turn bytes into the number that it returns. */
public final class Decoder {
    /**
     * What comes of reading some bytes.
     *
     * @param number empty if the method throws, or reads past the end
     * @param takesAll whether it has read up to the last byte
     * @param isSure whether no branch of the writer or of the reader rested on a guess
     */
    public record Decoding(OptionalLong number, boolean takesAll, boolean isSure) {}

    private final Map<Encoder.Encoding, Optional<Decoding>> decodings = new HashMap<>();
    private final Flow flow;
    private final Routine routine;

    Decoder(Flow flow, Routine routine) {
        this.flow = flow;
        this.routine = routine;
    }

    public Routine routine() {
        return routine;
    }

    /** Empty if it cannot be followed. */
    public Optional<Decoding> decode(Encoder.Encoding encoding) {
        return decodings.computeIfAbsent(encoding, this::run);
    }

    private Optional<Decoding> run(Encoder.Encoding encoding) {
        Medium medium = new Medium(encoding.bytes());
        List<Item> arguments = routine.parameters().stream()
                .map(each -> Item.unknown(each.type()))
                .toList();
        OptionalLong number = OptionalLong.empty();
        try {
            Item.Scalar result = Item.number(new Interpreter(flow, medium).call(routine, new Item.Thing(), arguments));
            if (result.isGuess() || medium.hasWords != encoding.hasWords()) {
                return Optional.empty();
            }
            number = OptionalLong.of(result.value());
        } catch (Halt halt) {
            if (!halt.isFailure) {
                return Optional.empty();
            }
        }
        return Optional.of(new Decoding(
                number, medium.consumed() == encoding.bytes().size(), encoding.isSure() && !medium.hasGuessed));
    }
}
