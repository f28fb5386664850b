package dev.bitlint.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** bitlint as users run it: through the checkout's launcher, with every default rule. */
record Bitlint(Path root) {
    Command command(String name, Path directory, String... arguments) {
        return launch(name, directory, Map.of(), arguments);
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
                input.toString());
    }

    private Command launch(String name, Path directory, Map<String, String> environment, String... arguments) {
        List<String> line = new ArrayList<>(List.of(root.resolve("bitlint").toString()));
        line.addAll(List.of(arguments));
        return new Command(name, directory, line, environment, Set.of(0, 1), Command::lastLine);
    }
}
