package dev.bitlint.source.files;

import java.nio.file.Path;
import java.util.List;

/**
 * What a folder holds. One that cannot be read holds nothing.
 *
 * @param folders those whose names can be a package's
 * @param links the entries with such names that are symlinks, wherever they lead
 */
public record Listing(List<Path> javaFiles, List<Path> folders, List<Path> links) {}
