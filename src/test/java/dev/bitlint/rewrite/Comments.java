package dev.bitlint.rewrite;

import dev.bitlint.fixtures.Source.Splice;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;

/** Replaces a file's comments by misleading ones, between any two tokens. */
final class Comments {
    private static final List<String> TEXTS = List.of(
            "mask",
            "bit mask of the flags",
            "unsigned",
            "signed on purpose",
            "align to 8 bytes",
            "unaligned",
            "a power of two",
            "hash",
            "never negative",
            "rotate",
            "bitmap",
            "padding",
            "log2",
            "intended",
            "x & 0xFF",
            "1L << bit",
            "(n - 1) & hash",
            "words[i >>> 6] |= 1L << i;",
            "value % 0xFF",
            "if (n < 0 || n > 63) throw",
            "Integer.bitCount(x)",
            "0x80000000",
            "} \" ' {");
    private static final int TOKENS_PER_COMMENT = 4;

    private Comments() {}

    static List<Change> misleading(Code code) {
        List<Splice> splices = new ArrayList<>();
        int firstType = code.start(code.topLevelTypes().get(0).getLeaf());
        for (MatchResult token : code.tokens()) {
            if (token.group().startsWith("//") || token.group().startsWith("/*")) {
                splices.add(new Splice(token.start(), token.end(), " "));
            } else if (token.start() >= firstType && code.random().nextInt(TOKENS_PER_COMMENT) == 0) {
                String text = TEXTS.get(code.random().nextInt(TEXTS.size()));
                splices.add(Code.insert(
                        token.start(),
                        switch (code.random().nextInt(4)) {
                            case 0 -> " // " + text + "\n";
                            case 1 -> " /** " + text + " */ ";
                            default -> " /* " + text + " */ ";
                        }));
            }
        }
        return Change.everywhere(splices);
    }
}
