package dev.bitlint.lsp;

import dev.bitlint.finding.Finding;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a scan of one open file came to.
 *
 * @param problems why it was not analysed
 * @param isLeftOut whether the settings exclude it
 * @param workingDirectory what the findings' paths are relative to
 * @param open the files whose text came from the editor, under each of their paths
 */
record Checked(
        OpenFile file,
        List<Finding> findings,
        List<String> problems,
        boolean isLeftOut,
        Path workingDirectory,
        Map<Path, OpenFile> open) {}
