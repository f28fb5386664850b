package dev.bitlint.scan.git;

import dev.bitlint.scan.ScanException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Runs git in a work tree, with no shell in between. */
record Git(Path root, Charset outputEncoding) {
    record Reply(int status, String text, String errors) {}

    /** The reply of a command that must succeed. */
    Reply run(String... arguments) {
        Reply reply = attempt(arguments);
        if (reply.status() != 0) {
            throw new ScanException("`git " + arguments[0] + "` failed in " + root + ": "
                    + reply.errors().strip().replaceAll("\\s+", " "));
        }
        return reply;
    }

    Reply attempt(String... arguments) {
        List<String> command = new ArrayList<>(List.of("git", "--no-optional-locks"));
        command.addAll(List.of(arguments));
        try {
            Process git = new ProcessBuilder(command).directory(root.toFile()).start();
            git.getOutputStream().close();
            // Read apart, since git can fill this pipe with warnings about line ends.
            FutureTask<byte[]> errors = new FutureTask<>(git.getErrorStream()::readAllBytes);
            new Thread(errors, "git errors").start();
            String output = new String(git.getInputStream().readAllBytes(), outputEncoding);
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
