package dev.bitlint.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What ten times the input costs, on generated code, and how soon a file that cannot fit is refused. */
record Growth(Workspace workspace, Bitlint bitlint, Race race) {
    private static final int FILES = 1000;
    private static final int MEMBERS = 2000;
    private static final int TOO_MANY_MEMBERS = 200_000;
    private static final int SMALL_HEAP_MB = 128;

    /** Whether it is right depends on what its callers pass, so they are searched for. */
    private static final String CALLEE = "static long bit(int n) { return 1 << n; }\n";

    private interface Generator {
        void write(Path folder, int count) throws IOException;
    }

    void run() throws IOException, InterruptedException {
        compare("files", FILES, (folder, count) -> {
            for (int number = 0; number < count; number++) {
                write(folder, "File" + number, repeat(5, Growth::bitMethod));
            }
        });
        compare("callers in other files", FILES, (folder, count) -> {
            write(folder, "Bits", CALLEE);
            for (int number = 0; number < count; number++) {
                write(folder, "Caller" + number, caller(number));
            }
        });
        compare(
                "callers in one file",
                MEMBERS,
                (folder, count) -> write(folder, "Bits", CALLEE + repeat(count, Growth::caller)));
        compare("members", MEMBERS, Growth::members);

        Path giant = input(Growth::members, TOO_MANY_MEMBERS);
        race.run("A file that is too large: " + Folders.size(giant), List.of(bitlint.refusal(giant, SMALL_HEAP_MB)));
    }

    private void compare(String what, int count, Generator generator) throws IOException, InterruptedException {
        List<Double> seconds = race.run(
                "Growth in " + what, List.of(scan(generator, 1), scan(generator, count), scan(generator, count * 10)));
        System.out.printf(
                Locale.ROOT,
                "%nTen times the %s take %.1f times as long, and %.1f times beyond the start-up.%n",
                what,
                seconds.get(2) / seconds.get(1),
                (seconds.get(2) - seconds.get(0)) / (seconds.get(1) - seconds.get(0)));
    }

    private Command scan(Generator generator, int count) throws IOException {
        return bitlint.command(String.format(Locale.ROOT, "%,d", count), input(generator, count), "scan");
    }

    private Path input(Generator generator, int count) throws IOException {
        Path root = workspace.scratch("growth-" + count);
        generator.write(Files.createDirectory(root.resolve("grown")), count);
        return root;
    }

    private static void members(Path folder, int count) throws IOException {
        write(folder, "Bits", repeat(count, Growth::bitMethod));
    }

    private static String bitMethod(int number) {
        return "int pack%d(byte high, byte low) { return (high & 0xFF) << 8 | low & 0xFF; }\n".formatted(number);
    }

    private static String caller(int number) {
        return "long call%d() { return Bits.bit(%d); }\n".formatted(number, number % 31);
    }

    private static String repeat(int count, IntFunction<String> member) {
        return IntStream.range(0, count).mapToObj(member).collect(Collectors.joining());
    }

    private static void write(Path folder, String type, String members) throws IOException {
        Files.writeString(folder.resolve(type + ".java"), "package grown;\nclass " + type + " {\n" + members + "}\n");
    }
}
