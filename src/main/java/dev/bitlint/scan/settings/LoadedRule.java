package dev.bitlint.scan.settings;

import dev.bitlint.api.Check;
import dev.bitlint.api.Rule;
import dev.bitlint.api.Subscription;
import dev.bitlint.finding.RuleDescription;
import dev.bitlint.ir.Node;
import java.security.CodeSource;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A team's own rule. It is asked about itself once, so that its mistakes show before a scan, and is named if it throws. */
final class LoadedRule implements Rule {
    /** A suppression comment tells a second id from its reason by the hyphen. */
    private static final String ID = "[a-z][a-z0-9]*(-[a-z0-9]+)+";

    private final Rule rule;
    private final List<Subscription> subscriptions;
    private final RuleDescription description;

    /** Whatever {@link Rule#check} threw, which may be an exception that Java would have had it declare. */
    private static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failure(String message, Throwable cause) {
            super(message, cause);
        }
    }

    LoadedRule(Rule rule) {
        this.rule = rule;
        String id = String.valueOf(rule.id());
        if (!id.matches(ID)) {
            throw new ScanException(
                    "the id `" + id + "` must be two or more lower-case words with hyphens, such as `acme-wide-field`");
        }
        subscriptions = List.copyOf(rule.subscriptions());
        if (subscriptions.isEmpty()) {
            throw new ScanException("it subscribes to nothing");
        }
        description = Pages.read(rule.getClass(), id, rule.enabledByDefault());
    }

    @Override
    public String id() {
        return description.id();
    }

    @Override
    public List<Subscription> subscriptions() {
        return subscriptions;
    }

    @Override
    public boolean enabledByDefault() {
        return description.enabledByDefault();
    }

    @Override
    public void check(Node node, Check check) {
        try {
            rule.check(node, check);
        } catch (OutOfMemoryError anyCodeMayMeet) {
            throw anyCodeMayMeet;
        } catch (Throwable thrown) {
            throw new Failure(culprit() + " failed on line " + node.line() + ": " + thrown, thrown);
        }
    }

    ClassLoader loader() {
        return rule.getClass().getClassLoader();
    }

    RuleDescription description() {
        return description;
    }

    /** The engine calls the predicates of a subscription directly, so only the stack shows whose they are. */
    Optional<String> blame(Throwable crash) {
        if (crash instanceof Failure) {
            return Optional.ofNullable(crash.getMessage()).filter(message -> message.startsWith(culprit()));
        }
        String name = rule.getClass().getName();
        return !(crash instanceof OutOfMemoryError)
                        && Arrays.stream(crash.getStackTrace())
                                .anyMatch(frame -> (frame.getClassName() + "$").startsWith(name + "$"))
                ? Optional.of(culprit() + " failed in a subscription: " + crash)
                : Optional.empty();
    }

    private String culprit() {
        return "the rule `" + id() + "` (" + origin() + ")";
    }

    /** Reads "com.acme.WideField in rules.jar". */
    String origin() {
        Class<?> type = rule.getClass();
        CodeSource source = type.getProtectionDomain().getCodeSource();
        String path = source == null ? "" : Objects.toString(source.getLocation(), "");
        return type.getName() + (path.endsWith(".jar") ? " in " + path.substring(path.lastIndexOf('/') + 1) : "");
    }
}
