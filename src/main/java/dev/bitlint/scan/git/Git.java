package dev.bitlint.scan.git;

import dev.bitlint.scan.settings.ScanException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs git in a work tree, with no shell in between. A repository can name commands for git to run, as filters, hooks, a
 * file monitor or the way to fetch missing objects. All of those are off, since a scan runs nothing that it is given.
 *
 * @param filters the names of the filters that git knows here
 */
record Git(Path root, List<String> filters) {
    private static final Pattern FILTER_KEY = Pattern.compile("filter\\.(.*)\\.\\w+", Pattern.DOTALL);

    @SuppressWarnings("ArrayRecordComponent")
    record Reply(int status, byte[] output, String errors) {
        String text() {
            return new String(output, StandardCharsets.UTF_8);
        }

        /** The parts of an output that was asked for with {@code -z}. */
        List<String> fields() {
            return Arrays.stream(text().split("\0", -1))
                    .filter(field -> !field.isEmpty())
                    .toList();
        }

        Reply orFail(String command, Path root) {
            if (status != 0) {
                throw new ScanException("`git " + command + "` failed in " + root + ": "
                        + errors.strip().replaceAll("\\s+", " ")
                        + (errors.contains("promisor")
                                ? "; bitlint fetches nothing, so in a partial clone first run `git diff --stat --merge-base REF`"
                                : ""));
            }
            return this;
        }
    }

    static Git at(Path root) {
        Set<String> filters = new TreeSet<>();
        String keys = new Git(root, List.of())
                .run("config", "--list", "--name-only", "-z")
                .text();
        for (String key : keys.split("\0", -1)) {
            Matcher filter = FILTER_KEY.matcher(key);
            if (filter.matches()) {
                // Any other name might not reach git whole, and its filter would stay on.
                if (!filter.group(1).matches("[ -~&&[^=\"]]*")) {
                    throw new ScanException(
                            "cannot turn off the git filter `" + filter.group(1) + "` in " + root + "; rename it");
                }
                filters.add(filter.group(1));
            }
        }
        return new Git(root, List.copyOf(filters));
    }

    Git in(Path folder) {
        return new Git(folder, filters);
    }

    /** The reply of a command that must succeed. */
    Reply run(String... arguments) {
        return attempt(arguments).orFail(arguments[0], root);
    }

    Reply attempt(String... arguments) {
        List<String> command = new ArrayList<>(List.of("git", "--no-optional-locks", "--literal-pathspecs"));
        command.addAll(List.of("-c", "core.fsmonitor=", "-c", "core.hooksPath=/dev/null"));
        for (String filter : filters) {
            for (String setting : List.of("clean=", "smudge=", "process=", "required=false")) {
                command.addAll(List.of("-c", "filter." + filter + "." + setting));
            }
        }
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(root.toFile());
        builder.environment().put("GIT_ALLOW_PROTOCOL", ":");
        builder.environment().keySet().removeAll(Set.of("GIT_CONFIG", "GIT_DIFF_OPTS"));
        try {
            Process git = builder.start();
            git.getOutputStream().close();
            // Read apart, since git can fill this pipe with warnings about line ends.
            FutureTask<byte[]> errors = new FutureTask<>(git.getErrorStream()::readAllBytes);
            new Thread(errors, "git errors").start();
            byte[] output = git.getInputStream().readAllBytes();
            return new Reply(git.waitFor(), output, new String(errors.get(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new ScanException("finding what has changed needs git on the PATH", e);
        } catch (ExecutionException e) {
            throw new IllegalStateException("lost git's output", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ScanException("interrupted while waiting for git");
        }
    }

    /** Where the histories of {@code ref} and HEAD part. */
    String mergeBase(String ref) {
        boolean shallow =
                run("rev-parse", "--is-shallow-repository").text().strip().equals("true");
        String deepen =
                "this clone is shallow: run `git fetch --unshallow`, or set `fetch-depth: 0` on GitHub or `GIT_DEPTH: 0` on GitLab";
        // No ref starts with a dash, and git would take one that did for an option.
        Reply commit = ref.startsWith("-") ? null : attempt("rev-parse", "--verify", "--quiet", ref + "^{commit}");
        if (commit == null || commit.status() != 0) {
            if (ref.equals("HEAD")) {
                // Before the first commit, everything is a change from the empty tree.
                return run("hash-object", "-t", "tree", "--stdin").text().strip();
            }
            throw new ScanException("git knows no commit `" + ref
                    + "`; check its spelling, or fetch it first (a remote branch is `origin/NAME`)"
                    + (shallow ? "; " + deepen : ""));
        }
        Reply base = attempt("merge-base", "--", commit.text().strip(), "HEAD");
        if (base.status() != 0) {
            throw new ScanException("`" + ref + "` and HEAD have no history in common; "
                    + (shallow ? deepen : "name the branch that this one started from"));
        }
        return base.text().strip();
    }
}
