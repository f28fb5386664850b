package dev.bitlint.cli;

import static dev.bitlint.cli.Project.type;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class ReleaseTest extends CommandTest {
    private static final String WIDENED = "int ones(int word) { return Long.bitCount(word); }";
    private static final String NEGATIVE =
            "int at(int[] table, String key) { return table[key.hashCode() % table.length]; }";

    @Test
    void fixesCallNothingNewerThanTheRelease() throws IOException {
        project.write("Bits.java", type(WIDENED));
        project.run("fix", "--repair", "--diff", "--release", "8").prints("Integer.toUnsignedLong(word)");
        project.run("fix", "--repair", "--diff", "--release", "7").prints("word & 0xFFFFFFFFL");
    }

    @Test
    void aFixThatNeedsANewerReleaseIsNotOffered() throws IOException {
        project.write("Bits.java", type(NEGATIVE));
        project.run("fix", "--repair", "--diff", "--release", "8").exits(1).prints("Math.floorMod");
        project.run("fix", "--repair", "--diff", "--release", "7").exits(0);
    }
}
