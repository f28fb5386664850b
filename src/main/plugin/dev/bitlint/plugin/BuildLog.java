package dev.bitlint.plugin;

import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The build tool's log, by level. */
public record BuildLog(
        Consumer<String> info, Consumer<String> warn, Consumer<String> error, BiConsumer<String, Throwable> debug) {}
