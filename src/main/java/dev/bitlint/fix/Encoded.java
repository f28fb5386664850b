package dev.bitlint.fix;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A file's text, and the way to write it back in which every char that is not edited keeps its bytes. */
final class Encoded {
    private final String text;
    private final Charset charset;

    /** Refuses bytes that the text would not give back. */
    Encoded(byte[] bytes, Charset encoding) throws Refusal {
        text = new String(bytes, encoding);
        charset = encoding.equals(StandardCharsets.UTF_16) && bytes.length > 0 ? utf16Like(bytes[0]) : encoding;
        if (!charset.canEncode() || !Arrays.equals(bytes, text.getBytes(charset))) {
            throw new Refusal("its bytes are not clean " + encoding + "; name its encoding with --encoding");
        }
    }

    /** UTF-16 reads both byte orders, with or without a mark, but always writes a mark and the big end first. */
    private static Charset utf16Like(byte first) {
        return switch (first & 0xFF) {
            case 0xFF -> Charset.forName("x-UTF-16LE-BOM");
            case 0xFE -> StandardCharsets.UTF_16;
            default -> StandardCharsets.UTF_16BE;
        };
    }

    String text() {
        return text;
    }

    byte[] encode(String edited) throws Refusal {
        if (!charset.newEncoder().canEncode(edited)) {
            throw new Refusal("the fix cannot be written in " + charset + "; check --encoding");
        }
        return edited.getBytes(charset);
    }
}
