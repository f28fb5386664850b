package dev.bitlint.rules.roundtrip;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bitlint.finding.Finding;
import dev.bitlint.fixtures.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A fixture is one file, so the pairs that span several are tried here. */
class AcrossFilesTest {
    private static final String PACKET = "class Packet { int control; int length; }";
    private static final String SENDER = """
            class Sender {
                void mark(Packet packet, int lane) {
                    packet.control = packet.control & ~0x70 | (lane & 7) << 4;
                }

                void send(Packet packet, java.nio.ByteBuffer out) {
                    out.put((byte) (packet.length >> 8)).put((byte) packet.length);
                }
            }
            """;
    private static final String RECEIVER = """
            class Receiver {
                int lane(Packet packet) {
                    return packet.control >> %d & 7;
                }

                void receive(Packet packet, byte[] in) {
                    packet.length = (in[%d] & 0xFF) << 8 | in[%d] & 0xFF;
                }
            }
            """;

    @Test
    void pairsThatAgreeAreQuiet(@TempDir Path root) throws IOException {
        assertEquals(List.of(), messages(root, RECEIVER.formatted(4, 0, 1)));
    }

    @Test
    void theFieldThatHoldsTheBitsTiesTwoFiles(@TempDir Path root) throws IOException {
        assertEquals(
                List.of("`lane` reads the bits that `mark` writes from other places: `lane` = 1 comes back as 2"),
                messages(root, RECEIVER.formatted(3, 0, 1)));
    }

    @Test
    void theFieldThatIsSentAndRestoredTiesTwoFiles(@TempDir Path root) throws IOException {
        assertEquals(
                List.of("`receive` reads the bits that `send` writes in another order: `length` = 1 comes back as 256"),
                messages(root, RECEIVER.formatted(4, 1, 0)));
    }

    private static List<String> messages(Path root, String receiver) throws IOException {
        Files.writeString(root.resolve("Packet.java"), PACKET);
        Files.writeString(root.resolve("Sender.java"), SENDER);
        Path file = Files.writeString(root.resolve("Receiver.java"), receiver);
        RuleSet rules = new RuleSet(List.of(new RoundTripMismatch()));
        return RuleSet.findings(rules.scan(List.of(file)).get(file)).stream()
                .map(Finding::message)
                .toList();
    }
}
