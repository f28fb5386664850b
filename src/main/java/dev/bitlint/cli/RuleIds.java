package dev.bitlint.cli;

import dev.bitlint.scan.settings.RuleCatalog;
import java.util.Iterator;

/** What the shell offers where a rule is expected. */
final class RuleIds implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return RuleCatalog.builtIn().ids().iterator();
    }
}
