package dev.bitlint.scan.settings;

import dev.bitlint.finding.RuleDescription;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Reads a rule's page, which is the resource {@code <id>.md} beside a class. */
final class Pages {
    private Pages() {}

    static RuleDescription read(Class<?> neighbour, String id, boolean isOnByDefault) {
        String name = neighbour.getName().replace('.', '/').replaceFirst("[^/]*$", id + ".md");
        try (InputStream in = neighbour.getResourceAsStream(id + ".md")) {
            if (in == null) {
                throw new ScanException("the page " + name + " is missing");
            }
            String page = new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
            String[] blocks = page.split("\n\n", 3);
            if (blocks.length < 2 || !blocks[0].equals("# " + id) || blocks[1].isBlank()) {
                throw new ScanException(
                        "the page " + name + " must begin with `# " + id + "`, an empty line and a summary");
            }
            return new RuleDescription(id, blocks[1].replace('\n', ' ').strip(), page, isOnByDefault);
        } catch (IOException e) {
            throw new ScanException("cannot read the page " + name, e);
        }
    }
}
