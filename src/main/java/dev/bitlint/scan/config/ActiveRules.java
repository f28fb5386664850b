package dev.bitlint.scan.config;

import dev.bitlint.api.Rule;
import dev.bitlint.scan.settings.RuleCatalog;
import dev.bitlint.scan.settings.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The rules of one scan, once flags have had their say over bitlint.toml.
 *
 * @param reported the ids whose findings count
 * @param running the rules that must run for that
 */
public record ActiveRules(RuleCatalog catalog, Set<String> reported, List<Rule> running) {
    public static ActiveRules of(RuleCatalog catalog, Settings.RuleChoice choice, Configuration.Levels levels) {
        for (List<String> ids : List.of(choice.only(), choice.enable(), choice.disable())) {
            for (String id : ids) {
                catalog.requireKnown(id);
            }
        }
        Set<String> configured = new HashSet<>();
        for (String id : catalog.ids()) {
            if (levels.switches().getOrDefault(id, catalog.isOnByDefault(id))) {
                configured.add(id);
            }
        }
        Set<String> reported = new HashSet<>(choice.only().isEmpty() ? configured : choice.only());
        reported.addAll(choice.enable());
        reported.removeAll(choice.disable());
        // Only the other rules can tell whether a suppression is used.
        Set<String> needed = reported.equals(Set.of(RuleCatalog.UNUSED_SUPPRESSION)) ? configured : reported;
        List<Rule> running = new ArrayList<>();
        for (Rule rule : catalog.rules()) {
            if (needed.contains(rule.id()) && !choice.disable().contains(rule.id())) {
                running.add(rule);
            }
        }
        return new ActiveRules(catalog, reported, running);
    }

    /** Whether this scan would report a finding of this rule and code if it were still there. */
    public boolean covers(String id, String code) {
        boolean ofRuleThatIsOff = id.equals(RuleCatalog.UNUSED_SUPPRESSION)
                && catalog.rules().stream().anyMatch(rule -> code.endsWith(rule.id()) && !running.contains(rule));
        return reported.contains(id) && !ofRuleThatIsOff;
    }

    public Set<String> runningIds() {
        Set<String> ids = new HashSet<>();
        for (Rule rule : running) {
            ids.add(rule.id());
        }
        return ids;
    }
}
