package dev.bitlint.bench;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The other checkers, each on a class path of its own and on the JDK that runs the benchmark. */
final class Peers {
    private static final String PMD = "net.sourceforge.pmd:pmd-java:7.29.0";
    private static final String ERROR_PRONE = "com.google.errorprone:error_prone_core:2.42.0";
    private static final String SPOTBUGS = "com.github.spotbugs:spotbugs:4.10.5";

    private static final List<String> ERROR_PRONE_CHECKS = List.of(
            "BadShiftAmount",
            "ComparisonOutOfRange",
            "ConstantOverflow",
            "ErroneousBitwiseExpression",
            "IntLongMath",
            "NarrowingCompoundAssignment",
            "XorPower");
    private static final String SPOTBUGS_DETECTORS = "IncompatMask,FindPuzzlers";

    /** Something for each peer to find. */
    private static final String SAMPLE = """
            class Sample {
                static long faults(int x, byte b) {
                    return (x & 1) == 2 ? 0177 : x << 40 | b;
                }
            }
            """;

    private final Workspace workspace;
    private final Path sample;
    private final String pmdPath;

    Peers(Workspace workspace) throws IOException, InterruptedException {
        this.workspace = workspace;
        this.sample = workspace.scratch("sample");
        Files.writeString(sample.resolve("Sample.java"), SAMPLE);
        Run.step(sample, tool("javac"), "Sample.java");
        String libraries = workspace.classPath(PMD);
        Path driver = workspace.scratch("pmd");
        Path source = workspace.root().resolve("src/bench/java/dev/bitlint/bench/PmdDriver.java");
        Run.step(driver, tool("javac"), "-proc:none", "-d", ".", "-cp", libraries, source.toString());
        this.pmdPath = driver + File.pathSeparator + libraries;
        mustFindSomething(pmd(sample).get(0));
    }

    static String versions() {
        return String.join(", ", PMD, ERROR_PRONE, SPOTBUGS);
    }

    List<Command> pmd(Path input) {
        Path lib = workspace.root().resolve("src/dist/lib");
        // The first compiler's larger frames need more stack, as bitlint's workers have.
        List<String> ours =
                List.of("@" + lib.resolve("compiler.flags"), "@" + lib.resolve("collector.flags"), "-Xss16m");
        return List.of(pmd("PMD, default JVM flags", List.of(), input), pmd("PMD, our JVM flags", ours, input));
    }

    Command pmdWithCache(String name, Path input, Path cache) {
        return pmd(name, List.of(), input, cache.toString());
    }

    private Command pmd(String name, List<String> flags, Path input, String... more) {
        List<String> line = new ArrayList<>(List.of(tool("java")));
        line.addAll(flags);
        line.addAll(List.of("-cp", pmdPath, "dev.bitlint.bench.PmdDriver", input.toString()));
        line.addAll(List.of(more));
        return Command.of(name, sample, line, Command::lastLine);
    }

    /** javac stops before it writes classes, so only the checking is timed. */
    Command errorProne(Path sources) throws IOException, InterruptedException {
        String path = workspace.classPath(ERROR_PRONE);
        mustFindSomething(errorProne(path, sample));
        return errorProne(path, sources);
    }

    private Command errorProne(String path, Path sources) throws IOException {
        Path folder = workspace.scratch("error-prone");
        Files.write(
                folder.resolve("files"),
                Folders.javaFiles(sources).stream()
                        .filter(file -> !file.endsWith("module-info.java"))
                        .map(file -> "\"" + file + "\"")
                        .toList());
        List<String> line = new ArrayList<>(List.of(tool("javac")));
        Stream.of("api", "code", "comp", "file", "main", "model", "parser", "processing", "tree", "util")
                .forEach(name -> line.add("-J--add-opens=jdk.compiler/com.sun.tools.javac." + name + "=ALL-UNNAMED"));
        line.addAll(List.of("-XDcompilePolicy=simple", "--should-stop=ifError=FLOW", "--should-stop=ifNoError=FLOW"));
        line.addAll(
                List.of("-proc:none", "-encoding", "UTF-8", "-Xmaxwarns", "100000", "-d", ".", "-processorpath", path));
        line.add(ERROR_PRONE_CHECKS.stream()
                .map(check -> " -Xep:" + check + ":WARN")
                .collect(joining("", "-Xplugin:ErrorProne -XepDisableAllChecks", "")));
        line.add("@files");
        return Command.of("Error Prone, bit checks", folder, line, output -> found(output, "warning: \\[[A-Z]"));
    }

    /** SpotBugs reads a jar; the time to compile that is not counted. */
    Command spotBugs(String jar) throws IOException, InterruptedException {
        String path = workspace.classPath(SPOTBUGS);
        mustFindSomething(spotBugs(path, sample.toString()));
        return spotBugs(path, jar);
    }

    private Command spotBugs(String path, String classes) {
        List<String> line = List.of(
                tool("java"), "-cp", path, "edu.umd.cs.findbugs.FindBugs2", "-visitors", SPOTBUGS_DETECTORS, classes);
        return Command.of("SpotBugs, bit checks", sample, line, output -> found(output, "(?m)^[HML] [A-Z] \\w+: "));
    }

    private static String found(String output, String finding) {
        return Pattern.compile(finding).matcher(output).results().count() + " found";
    }

    /** A peer that is set up wrongly would be fast and silent. */
    private static void mustFindSomething(Command onSample) throws IOException, InterruptedException {
        String outcome = Run.of(onSample).outcome();
        if (!outcome.matches("[1-9]\\d* found.*")) {
            throw new IOException(onSample.name() + " misses the faults in the sample: " + outcome);
        }
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }
}
