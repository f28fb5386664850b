package dev.bitlint.bench;

import dev.bitlint.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Chooses the inputs and runs each section on them. */
@CommandLine.Command(
        name = "src/bench/run",
        sortOptions = false,
        description = "Times bitlint and its peers as whole processes. Tables go to stdout, progress to stderr.")
final class Benchmark implements Callable<Integer> {
    enum Section {
        FILE,
        LUCENE,
        CORPUS,
        WARM,
        JDK,
        FEATURES,
        GROWTH,
        EDITOR,
        MAVEN,
        GRADLE
    }

    private static final String LUCENE = "lucene-core";
    private static final String WITH_BIT_CODE = "org/apache/lucene/util/FixedBitSet.java";
    private static final String WITHOUT_BIT_CODE = "org/apache/lucene/index/IndexWriterConfig.java";

    @Option(
            names = "--sections",
            split = ",",
            paramLabel = "NAME",
            description =
                    "Of ${COMPLETION-CANDIDATES}; by default all. MAVEN and GRADLE install the plugins into the local repository.")
    Set<Section> sections;

    @Option(names = "--runs", paramLabel = "N", description = "Measured runs of each command (${DEFAULT-VALUE}).")
    int runs = 5;

    @Option(
            names = "--warm-ups",
            paramLabel = "N",
            description = "Runs before those, to fill the disk cache (${DEFAULT-VALUE}).")
    int warmUps = 1;

    @Option(
            names = "--corpus",
            paramLabel = "DIR",
            description =
                    "The corpus, one folder a library. By default it is fetched as src/bench/corpus.txt lists it.")
    Path corpus;

    @Option(
            names = "--jdk-sources",
            paramLabel = "PATH",
            description = "A JDK's lib/src.zip, or a folder with it unpacked (${DEFAULT-VALUE}).")
    Path jdkSources = Path.of(System.getProperty("java.home"), "lib", "src.zip");

    @Option(names = "--gradle", paramLabel = "COMMAND", description = "Gradle 8.11 or later (${DEFAULT-VALUE}).")
    String gradle = "gradle";

    @Option(names = "--work", paramLabel = "DIR", description = "For fetched and generated inputs (${DEFAULT-VALUE}).")
    Path work = Path.of(System.getProperty("user.home"), ".cache", "bitlint-bench");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private Workspace workspace;
    private Bitlint bitlint;
    private Race race;
    private Peers peers;
    private boolean isInstalled;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Benchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    System.err.println(failure);
                    return 1;
                })
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Set<Section> chosen = sections == null ? EnumSet.allOf(Section.class) : sections;
        if (runs < 1 || warmUps < 0) {
            System.err.println("--runs must be at least 1, and --warm-ups at least 0");
            return 2;
        }
        if (chosen.contains(Section.JDK) && !Files.exists(jdkSources)) {
            System.err.println(jdkSources + " does not exist: give --jdk-sources, or leave jdk out of --sections");
            return 2;
        }
        workspace = new Workspace(Path.of(System.getProperty("bitlint.root")), work.toAbsolutePath());
        bitlint = new Bitlint(workspace.root());
        race = new Race(warmUps, runs);
        System.out.printf(
                "bitlint %s on Java %s, %s, %d cores. Median of %d runs; ratios are to the first row.%nPeers: %s.%n",
                Report.toolVersion(),
                Runtime.version(),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                runs,
                Peers.versions());
        for (Section section : chosen) {
            run(section);
        }
        return 0;
    }

    private void run(Section section) throws IOException, InterruptedException {
        switch (section) {
            case FILE -> {
                compare("One file with bit code", lucene().resolve(WITH_BIT_CODE));
                compare("One file without bit code", lucene().resolve(WITHOUT_BIT_CODE));
            }
            case LUCENE ->
                compare(
                        LUCENE,
                        lucene(),
                        peers().errorProne(lucene()),
                        peers().spotBugs(workspace.classPath(workspace.library(LUCENE))));
            case CORPUS -> compareLarge("The corpus", corpus());
            case WARM ->
                new WarmScans(workspace, bitlint, peers(), race)
                        .run(corpus(), LUCENE + "/" + WITHOUT_BIT_CODE, LUCENE + "/" + WITH_BIT_CODE);
            case JDK -> compareLarge("The JDK sources", jdk());
            case FEATURES -> {
                Features features = new Features(workspace, bitlint, race);
                features.fixAndSince(lucene(), WITH_BIT_CODE);
                features.formatsAndBaseline();
            }
            case EDITOR -> new Editing(bitlint).run(lucene(), WITH_BIT_CODE);
            case GROWTH -> new Growth(workspace, bitlint, race).run();
            case MAVEN -> new MavenGoal(installed(), race).run(lucene());
            case GRADLE -> new GradleTask(installed(), race, gradle).run(lucene());
        }
    }

    private Workspace installed() throws IOException, InterruptedException {
        if (!isInstalled) {
            System.err.println("installing the plugins into the local Maven repository");
            Run.step(workspace.root(), "mvn", "--batch-mode", "-DskipTests", "install");
            isInstalled = true;
        }
        return workspace;
    }

    private void compareLarge(String title, Path input) throws IOException, InterruptedException {
        compare(title, input, bitlint.scanInSmallHeap(input));
    }

    private void compare(String title, Path input, Command... others) throws IOException, InterruptedException {
        List<Command> commands = new ArrayList<>(List.of(bitlint.scan(input)));
        commands.addAll(peers().pmd(input));
        commands.addAll(List.of(others));
        race.run(title + ": " + Folders.size(input), commands);
    }

    private Peers peers() throws IOException, InterruptedException {
        if (peers == null) {
            peers = new Peers(workspace);
        }
        return peers;
    }

    private Path lucene() throws IOException, InterruptedException {
        return corpus == null
                ? workspace.sources(workspace.library(LUCENE))
                : corpus.toAbsolutePath().resolve(LUCENE);
    }

    private Path corpus() throws IOException, InterruptedException {
        if (corpus == null) {
            for (String library : workspace.libraries()) {
                workspace.sources(library);
            }
        }
        return lucene().getParent();
    }

    private Path jdk() throws IOException {
        if (Files.isDirectory(jdkSources)) {
            return jdkSources.toAbsolutePath();
        }
        Path unpacked = workspace.scratch("jdk").resolve("src");
        Folders.unpack(jdkSources, unpacked);
        return unpacked;
    }
}
