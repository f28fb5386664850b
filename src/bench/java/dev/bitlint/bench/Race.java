package dev.bitlint.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Runs commands in turns, so that a busy moment falls on all alike, and prints them as a Markdown table. */
record Race(int warmUps, int runs) {
    /** The median seconds of each command. The table's ratios are to the first. */
    List<Double> run(String title, List<Command> commands) throws IOException, InterruptedException {
        List<List<Run>> measured = Stream.<List<Run>>generate(ArrayList::new)
                .limit(commands.size())
                .toList();
        for (int round = -warmUps; round < runs; round++) {
            for (int index = 0; index < commands.size(); index++) {
                Run run = Run.of(commands.get(index));
                System.err.printf(
                        Locale.ROOT,
                        "%s: %s: %.2f s%n",
                        title,
                        commands.get(index).name(),
                        run.seconds());
                if (round >= 0) {
                    measured.get(index).add(run);
                }
            }
        }
        System.out.printf("%n### %s%n%n", title);
        System.out.println("| Command | Median | Range | Ratio | Peak memory | Outcome |");
        System.out.println("|---|--:|--:|--:|--:|---|");
        for (int index = 0; index < commands.size(); index++) {
            row(commands.get(index), measured.get(index), median(measured.get(0)));
        }
        return measured.stream().map(Race::median).toList();
    }

    private static void row(Command command, List<Run> runs, double reference) {
        double[] seconds = sorted(runs);
        long peak = runs.stream().mapToLong(Run::peakBytes).max().orElseThrow();
        System.out.printf(
                Locale.ROOT,
                "| %s | %.2f s | %.2f to %.2f | %.2f | %s | %s |%n",
                command.name(),
                median(runs),
                seconds[0],
                seconds[seconds.length - 1],
                median(runs) / reference,
                peak == 0 ? "unknown" : (peak >> 20) + " MB",
                String.join(" or ", runs.stream().map(Run::outcome).distinct().toList()));
    }

    private static double median(List<Run> runs) {
        double[] seconds = sorted(runs);
        return (seconds[(seconds.length - 1) / 2] + seconds[seconds.length / 2]) / 2;
    }

    private static double[] sorted(List<Run> runs) {
        return runs.stream().mapToDouble(Run::seconds).sorted().toArray();
    }
}
