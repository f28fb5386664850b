package dev.bitlint.api;

import dev.bitlint.api.edit.Rewrite;
import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Fix;
import dev.bitlint.fix.Round;
import dev.bitlint.fixtures.RuleSet;
import dev.bitlint.ir.Node;
import dev.bitlint.ir.Routine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A class whose text marks the edits of one fix as {@code «old→new»}, for a rule that proposes whatever it is told to. */
public final class MarkedEdits {
    private static final Pattern MARK = Pattern.compile("«(.*?)→(.*?)»", Pattern.DOTALL);

    private record Edit(int start, int end, String text) {}

    private final List<Edit> edits = new ArrayList<>();
    private final String text;

    public MarkedEdits(String members) {
        StringBuilder plain = new StringBuilder();
        Matcher mark = MARK.matcher(inClass(members));
        while (mark.find()) {
            mark.appendReplacement(plain, "$1");
            edits.add(new Edit(plain.length() - mark.group(1).length(), plain.length(), mark.group(2)));
        }
        text = mark.appendTail(plain).toString();
    }

    public static String inClass(String members) {
        return "import java.util.*;\nclass A {\n" + members + "\n}\n";
    }

    /** The finding of the member that holds the first edit. Edits may also lie in members that mention {@code also}. */
    public Finding propose(Fix.Kind kind) {
        return findings((routine, check) -> {
                    int first = edits.get(0).start();
                    if (routine.body().site().start() <= first
                            && first <= routine.body().site().end()) {
                        check.warning(routine.body(), "wrong").fix(kind, this::edited);
                    }
                })
                .get(0);
    }

    private Rewrite edited(Rewrite rewrite) {
        rewrite.routines().get(0).unit().mentioning("also").forEach(rewrite::alsoIn);
        edits.forEach(edit -> rewrite.replace(edit.start(), edit.end(), edit.text()));
        return rewrite;
    }

    public List<Finding> findings(BiConsumer<Routine, Check> action) {
        Rule rule = new Rule() {
            @Override
            public String id() {
                return "test";
            }

            @Override
            public List<Subscription> subscriptions() {
                return List.of(Subscription.routine());
            }

            @Override
            public void check(Node node, Check check) {
                action.accept(node.routine(), check);
            }
        };
        return new RuleSet(List.of(rule)).findings(Path.of("nowhere", "A.java"), text);
    }

    public String after(List<Finding> findings) {
        return Round.of(findings, true).applyTo(text);
    }
}
