package dev.bitlint.source;

import dev.bitlint.source.text.Lines;
import java.io.File;
import java.util.stream.IntStream;
import spoon.support.reflect.cu.CompilationUnitImpl;

/** Spoon's compilation unit, over the text that the scan read. */
@SuppressWarnings({"serial", "deprecation"})
public final class ModelledFile extends CompilationUnitImpl {
    private final SourceUnit unit;

    ModelledFile(SourceUnit unit) {
        this.unit = unit;
    }

    Lines lines() {
        return unit.lines();
    }

    @Override
    public File getFile() {
        return unit.path().toFile();
    }

    @Override
    public String getOriginalSourceCode() {
        return unit.text();
    }

    @Override
    public int[] getLineSeparatorPositions() {
        return IntStream.rangeClosed(2, lines().lineOf(unit.text().length()))
                .map(line -> lines().startOf(line) - 1)
                .toArray();
    }
}
