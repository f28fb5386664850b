package dev.bitlint.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs shell lines in a folder that is also the user's home, in the POSIX locale, on the JDK under test. */
record Shell(Path folder) {
    record Result(int exit, String out, String err) {}

    Result run(String lines) throws IOException, InterruptedException {
        // Through files, so that names outside ASCII don't depend on this JVM's locale.
        Path script = Files.writeString(folder.resolve("script"), lines);
        Path out = folder.resolve("stdout");
        Path err = folder.resolve("stderr");
        ProcessBuilder builder = new ProcessBuilder(List.of("sh", script.toString()))
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().retainAll(List.of("PATH"));
        builder.environment().put("HOME", folder.toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("PROJECT", Path.of("").toAbsolutePath().toString());
        int exit = builder.start().waitFor();
        return new Result(exit, Files.readString(out), Files.readString(err));
    }
}
