package dev.bitlint.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** bitlint as users run it: through the checkout's launcher, with every default rule. A run is cold unless it says otherwise. */
record Bitlint(Path root) {
    Command command(String name, Path directory, String... arguments) {
        return launch(name, directory, Map.of(), arguments).after(this::clearResults);
    }

    Command warmScan(String name, Path input) {
        return launch(name, input.getParent(), Map.of(), "scan", input.toString());
    }

    /** A cold run still pays for filling the cache, as a user's first does. */
    private void clearResults() throws IOException {
        Folders.delete(cache().resolve("results"));
    }

    private Path cache() {
        return root.resolve("target/bench/cache");
    }

    Command scan(Path input) {
        return command("bitlint", input.getParent(), "scan", input.toString());
    }

    Command scanInSmallHeap(Path input) {
        return launch(
                        "bitlint, 512 MB heap",
                        input.getParent(),
                        Map.of("BITLINT_OPTS", "-Xmx512m"),
                        "scan",
                        input.toString())
                .after(this::clearResults);
    }

    /** A scan that must give a file up. */
    Command refusal(Path input, int heapMegabytes) {
        Command scan = launch(
                "bitlint, " + heapMegabytes + " MB heap",
                input,
                Map.of("BITLINT_OPTS", "-Xmx" + heapMegabytes + "m"),
                "scan");
        return new Command(
                scan.name(),
                input,
                scan.arguments(),
                scan.environment(),
                Set.of(3),
                scan.outcome(),
                this::clearResults);
    }

    private Command launch(String name, Path directory, Map<String, String> environment, String... arguments) {
        List<String> line = new ArrayList<>(List.of(root.resolve("bitlint").toString()));
        line.addAll(List.of(arguments));
        Map<String, String> variables = new HashMap<>(environment);
        variables.put("BITLINT_CACHE", cache().toString());
        return new Command(name, directory, line, variables, Set.of(0, 1), Command::lastLine);
    }
}
