package dev.bitlint.scan.baseline;

import dev.bitlint.finding.Finding;
import dev.bitlint.source.text.Lexer;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.zip.CRC32;

/**
 * What a baseline knows a finding by.
 *
 * @param path from the baseline's folder
 * @param code the tokens at fault, without layout or comments
 */
record BaselineEntry(String path, String rule, String code) implements Comparable<BaselineEntry> {
    private static final int LONGEST_CODE = 100;
    private static final Comparator<BaselineEntry> ORDER = Comparator.comparing(BaselineEntry::path)
            .thenComparing(BaselineEntry::rule)
            .thenComparing(BaselineEntry::code);

    static BaselineEntry of(String path, Finding finding, String text) {
        StringBuilder code = new StringBuilder();
        Lexer tokens = new Lexer(
                text.substring(finding.region().start(), finding.region().end()));
        while (tokens.advance()) {
            if (!tokens.isComment()) {
                String token = tokens.text().replaceAll("\\s*\\R\\s*", " ");
                boolean wouldJoin = !code.isEmpty()
                        && Character.isJavaIdentifierPart(code.charAt(code.length() - 1))
                        && Character.isJavaIdentifierPart(token.charAt(0));
                code.append(wouldJoin ? " " : "").append(token);
            }
        }
        return new BaselineEntry(path, finding.rule(), abbreviated(code.toString()));
    }

    private static String abbreviated(String code) {
        if (code.codePointCount(0, code.length()) <= LONGEST_CODE) {
            return code;
        }
        CRC32 checksum = new CRC32();
        checksum.update(code.getBytes(StandardCharsets.UTF_8));
        return code.substring(0, code.offsetByCodePoints(0, LONGEST_CODE)) + "... #"
                + Long.toHexString(checksum.getValue());
    }

    @Override
    public int compareTo(BaselineEntry other) {
        return ORDER.compare(this, other);
    }
}
