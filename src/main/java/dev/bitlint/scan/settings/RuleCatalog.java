package dev.bitlint.scan.settings;

import dev.bitlint.api.Rule;
import dev.bitlint.finding.RuleDescription;
import dev.bitlint.rules.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;

/** Every id that a finding can carry, and the page that describes it. */
public final class RuleCatalog {
    /** Reported by the scan itself, once the other rules have run. */
    public static final String UNUSED_SUPPRESSION = "unused-suppression";

    private RuleCatalog() {}

    public static List<String> ids() {
        List<String> ids = new ArrayList<>();
        for (Rule rule : Rules.ALL) {
            ids.add(rule.id());
        }
        ids.add(UNUSED_SUPPRESSION);
        return ids;
    }

    /** Reads a page when it is asked for, which most reports never do. */
    public static List<RuleDescription> all() {
        List<String> ids = ids();
        return new AbstractList<>() {
            @Override
            public RuleDescription get(int index) {
                return describe(ids.get(index));
            }

            @Override
            public int size() {
                return ids.size();
            }
        };
    }

    /** Throws a {@link ScanException} with a suggestion if there is no such rule. */
    public static RuleDescription describe(String id) {
        requireKnown(id);
        try (InputStream in = Rules.class.getResourceAsStream(id + ".md")) {
            if (in == null) {
                throw new IllegalStateException("rules/" + id + ".md is missing from this build");
            }
            String page = new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
            String summary = page.split("\n\n", 3)[1].replace('\n', ' ').strip();
            return new RuleDescription(id, summary, page, isOnByDefault(id));
        } catch (IOException e) {
            throw new ScanException("cannot read the page of " + id, e);
        }
    }

    public static boolean isOnByDefault(String id) {
        for (Rule rule : Rules.ALL) {
            if (rule.id().equals(id)) {
                return rule.enabledByDefault();
            }
        }
        return true;
    }

    public static void requireKnown(String id) {
        if (!ids().contains(id)) {
            throw new ScanException(unknown(id));
        }
    }

    public static String unknown(String id) {
        return Spelling.unknown("rule", id, ids(), "`bitlint rules` lists them all");
    }
}
