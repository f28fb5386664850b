package dev.bitlint.scan.settings;

import dev.bitlint.api.Rule;
import dev.bitlint.finding.RuleDescription;
import dev.bitlint.rules.Rules;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The rules that a run knows: every id that a finding can carry, and the page that describes it. */
public final class RuleCatalog {
    /** Reported by the scan itself, once the other rules have run. */
    public static final String UNUSED_SUPPRESSION = "unused-suppression";

    private final List<LoadedRule> loaded;
    private final List<Rule> rules;
    private final List<String> ids;

    private RuleCatalog(List<LoadedRule> loaded) {
        this.loaded = loaded;
        List<Rule> all = new ArrayList<>(Rules.ALL);
        all.addAll(loaded);
        rules = List.copyOf(all);
        List<String> names = new ArrayList<>();
        for (Rule rule : Rules.ALL) {
            names.add(rule.id());
        }
        names.add(UNUSED_SUPPRESSION);
        for (LoadedRule rule : loaded) {
            if (names.contains(rule.id())) {
                LoadedRule first = loadedRule(rule.id()).orElseThrow();
                throw new ScanException("the id `" + rule.id() + "` of " + rule.origin() + " is taken by "
                        + (first.equals(rule) ? "a rule of bitlint's" : first.origin()));
            }
            names.add(rule.id());
        }
        ids = List.copyOf(names);
    }

    public static RuleCatalog builtIn() {
        return new RuleCatalog(List.of());
    }

    /** Adds the rules that these jars declare. That runs their code, so only the user may name them, and no scanned file. */
    public static RuleCatalog withJars(List<Path> jars) {
        return jars.isEmpty() ? builtIn() : new RuleCatalog(RuleLoader.fromJars(jars));
    }

    /** Adds the rules that a class loader provides, such as a plugin's. It must not see the scanned code's class path. */
    public static RuleCatalog onClassPath(ClassLoader loader) {
        return new RuleCatalog(RuleLoader.from(loader));
    }

    /** Where two see one fault at the same severity, the earlier reports it. */
    public List<Rule> rules() {
        return rules;
    }

    /** Those that are not built in. */
    public List<Rule> added() {
        return List.copyOf(loaded);
    }

    /** Where the added rules and their libraries come from. */
    public List<ClassLoader> loaders() {
        return loaded.stream().map(LoadedRule::loader).toList();
    }

    public List<String> ids() {
        return ids;
    }

    /** Reads a page when it is asked for, which most reports never do. */
    public List<RuleDescription> descriptions() {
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
    public RuleDescription describe(String id) {
        requireKnown(id);
        return loadedRule(id)
                .map(LoadedRule::description)
                .orElseGet(() -> Pages.read(Rules.class, id, isOnByDefault(id)));
    }

    private Optional<LoadedRule> loadedRule(String id) {
        return loaded.stream().filter(rule -> rule.id().equals(id)).findFirst();
    }

    public boolean isOnByDefault(String id) {
        for (Rule rule : rules) {
            if (rule.id().equals(id)) {
                return rule.enabledByDefault();
            }
        }
        return true;
    }

    public void requireKnown(String id) {
        if (!ids.contains(id)) {
            throw new ScanException(unknown(id));
        }
    }

    public String unknown(String id) {
        return Spelling.unknown(
                "rule", id, ids, "`bitlint rules` lists them all, and a rule of your own needs its jar");
    }

    /** Says which added rule a crash came from, if it came from one. */
    public Optional<String> blame(Throwable crash) {
        return loaded.stream().flatMap(rule -> rule.blame(crash).stream()).findFirst();
    }
}
