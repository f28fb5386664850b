package dev.bitlint.fix;

import dev.bitlint.finding.Finding;
import dev.bitlint.finding.Region;
import dev.bitlint.scan.engine.Engine;
import dev.bitlint.scan.settings.AtomicFile;
import dev.bitlint.scan.settings.PathText;
import dev.bitlint.scan.settings.ScanException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** One file with the fixes made so far, which are in memory until {@link #save}. */
final class EditedFile {
    /** Each round undoes one level of nesting, so only fixes that undo each other get this far. */
    private static final int MOST_ROUNDS = 100;

    private final Path file;
    private final Path realFile;
    private final byte[] original;
    private final Encoded encoded;
    private String text;
    private byte[] bytes;
    private int rounds;
    private int fixes;

    private EditedFile(Path file, Path realFile, byte[] original, Encoded encoded) {
        this.file = file;
        this.realFile = realFile;
        this.original = original;
        this.encoded = encoded;
        this.text = encoded.text();
        this.bytes = original;
    }

    /** Reads the file in which a scan has just made these findings. */
    static EditedFile open(String path, List<Finding> findings, Targets targets, Charset encoding) throws Refusal {
        try {
            Path file = targets.file(path);
            Path realFile = targets.realFile(file);
            byte[] original = Files.readAllBytes(realFile);
            EditedFile draft = new EditedFile(file, realFile, original, new Encoded(original, encoding));
            if (!findings.stream().allMatch(draft::stillHolds)) {
                throw Refusal.changedMeanwhile();
            }
            return draft;
        } catch (IOException e) {
            throw new Refusal(ScanException.reason(e));
        }
    }

    /** The scan read the file a moment earlier, and its offsets are worth nothing if the code has moved since. */
    private boolean stillHolds(Finding finding) {
        Region region = finding.region();
        List<String> lines = finding.lines();
        return text.startsWith(lines.get(0), region.start() - region.column() + 1)
                && text.startsWith(lines.get(lines.size() - 1), region.end() - region.endColumn() + 1);
    }

    void apply(Round round, OptionalInt release) throws Refusal {
        if (++rounds > MOST_ROUNDS) {
            throw new Refusal("its fixes do not come to an end");
        }
        String edited = round.applyTo(text);
        Optional<String> error = Engine.syntaxError(edited, release);
        if (error.isPresent()) {
            throw new Refusal("the result would not parse: " + error.get());
        }
        bytes = encoded.encode(edited);
        text = edited;
        fixes += round.fixes().size();
    }

    void save() throws Refusal {
        try {
            // A link that was turned elsewhere in the meantime must not lead the write out of the given paths.
            if (!realFile.toRealPath().equals(realFile) || !AtomicFile.replace(realFile, original, bytes)) {
                throw Refusal.changedMeanwhile();
            }
        } catch (IOException e) {
            throw new Refusal("cannot write it: " + ScanException.reason(e));
        }
    }

    /** Names the real file, because git applies nothing through a link. */
    byte[] patch(Path realWorkingDirectory) {
        return Patch.of(PathText.relative(realWorkingDirectory, realFile), original, bytes);
    }

    Path file() {
        return file;
    }

    String text() {
        return text;
    }

    int fixes() {
        return fixes;
    }
}
