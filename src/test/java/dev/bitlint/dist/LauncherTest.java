package dev.bitlint.dist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The checkout's launcher, with a Maven that counts its builds and a JVM that prints its arguments. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class LauncherTest {
    private Shell shell;

    @BeforeEach
    void checkOut(@TempDir Path folder) throws Exception {
        shell = new Shell(folder);
        assertEquals(new Shell.Result(0, "", ""), shell.run("""
                set -e
                mkdir -p "my checkout/src/main" "my checkout/rules" "my checkout/test-fixtures" jdk/bin
                cp "$PROJECT/bitlint" "$PROJECT/pom.xml" "my checkout"
                cp -R "$PROJECT/src/dist" "my checkout/src"
                ln -s "my checkout/bitlint" link
                cat >jdk/bin/mvn <<'END'
                #!/bin/sh
                echo build >>~/builds
                echo chatter
                sleep "${SLOW:-0}"
                [ -z "$BROKEN" ] && touch target/launcher/bitlint.jar
                END
                cat >jdk/bin/java <<'END'
                #!/bin/sh
                case "$*" in *-Xshare:dump*) echo dump >>~/dumps; echo half >archive; exit 134 ;; esac
                printf '<%s>' "$@"
                case "$*" in *" wait") echo $$ >~/running; exec sleep 100 ;; *" echo") cat ;; esac
                exit "${EXIT:-0}"
                END
                chmod +x jdk/bin/*
                """));
    }

    @Test
    void buildsOnceAndPassesOnArgumentsOptionsAndTheExitCode() throws Exception {
        assertTrue(run("./link").err().startsWith("bitlint: building "));
        Shell.Result second = run("EXIT=3 BITLINT_OPTS='-Xmx1g -Dall=*' ./link scan 'a b' '' '*'");
        assertEquals(3, second.exit());
        assertEquals("", second.err());
        assertTrue(
                second.out()
                        .matches(
                                "<@.*compiler.flags>.*<-Xmx1g><-Dall=\\*><-cp><.*bitlint.jar><.*Main><scan><a b><><\\*>"),
                second.out());
        assertEquals("build\n", run("cat builds").out());
    }

    @Test
    void buildsAgainWhenASourceIsNewer() throws Exception {
        run("./link; touch -t 202001010000 my*/target/bitlint.jar; ./link");
        assertEquals("build\nbuild\n", run("cat builds").out());
    }

    @Test
    void twoAtOnceShareOneBuild() throws Exception {
        Shell.Result both = run("export SLOW=1; ./link one >one & ./link two >two; wait; cat one two builds");
        assertTrue(both.out().matches(".*<one>.*<two>build\n"), both.out());
    }

    @Test
    void takesOverTheLockOfAKilledBuild() throws Exception {
        Shell.Result result = run("""
                mkdir -p "my checkout/target/launcher"
                ln -s "$(sh -c 'echo $$')" "my checkout/target/launcher/lock"
                ./link""");
        assertEquals(0, result.exit(), result.err());
    }

    @Test
    void aFailedBuildIsExitTwoWithMavensOutputOnStderr() throws Exception {
        Shell.Result result = run("BROKEN=yes ./link");
        assertEquals(2, result.exit());
        assertEquals("", result.out());
        assertTrue(result.err().endsWith("chatter\nbitlint: the build failed\n"), result.err());
    }

    @Test
    void aMissingOrOldJavaIsExitTwo() throws Exception {
        Shell.Result missing = run("JAVA_HOME=nowhere ./link");
        assertEquals(2, missing.exit());
        assertTrue(missing.err().contains("cannot find nowhere/bin/java"), missing.err());
        Shell.Result old = run("echo 'JAVA_VERSION=\"11.0.2\"' >jdk/release; ./link");
        assertEquals(2, old.exit());
        assertTrue(old.err().contains("older than Java 17"), old.err());
    }

    @Test
    void onlyFindingsAreExitOne() throws Exception {
        Shell.Result findings = run("EXIT=101 ./link");
        assertEquals(1, findings.exit());
        assertTrue(findings.out().contains("<-Dbitlint.findingsExitCode=101>"), findings.out());
        Shell.Result refused = run("EXIT=1 ./link");
        assertEquals(2, refused.exit());
        assertTrue(refused.err().contains("could not run bitlint"), refused.err());
        assertEquals(2, run("EXIT=134 ./link").exit());
    }

    @Test
    void theJvmGetsTheStandardInputIfThereIsOne() throws Exception {
        assertTrue(run("echo typed | ./link echo").out().endsWith("typed\n"));
        assertEquals(0, run("./link <&-").exit());
    }

    @Test
    void stoppingTheLauncherStopsTheJvm() throws Exception {
        assertEquals("143\n", run("""
                ./link wait >/dev/null &
                until [ -s running ]; do sleep 0.1; done
                kill $!
                wait $!
                echo $?
                kill -0 "$(cat running)" && echo alive""").out());
    }

    @Test
    void mavensOwnFlagsLeaveTheCollectorToTheUser() throws Exception {
        Shell.Result result = shell.run("""
                "$JAVA_HOME/bin/java" $(cat "$PROJECT/.mvn/jvm.config") -XX:+UseG1GC -version""");
        assertEquals(0, result.exit(), result.out() + result.err());
    }

    @Test
    void aFailedClassDataArchiveIsDroppedSilentlyAndNotTriedAgain() throws Exception {
        Shell.Result result = run("export BITLINT_CACHE=cache; ./link; ./link");
        assertEquals(0, result.exit());
        assertEquals(1, result.err().lines().count(), result.err());
        assertFalse(result.out().contains("SharedArchiveFile"), result.out());
        assertEquals("dump\n", run("cat dumps").out());
    }

    @Test
    void aNewJarsArchiveReplacesTheOldOne() throws Exception {
        Shell.Result result =
                run("export BITLINT_CACHE=cache; ./link; echo more >>\"my checkout/target/bitlint.jar\"; ./link");
        assertEquals(0, result.exit(), result.err());
        assertEquals("dump\ndump\n", run("cat dumps").out());
        assertEquals(1, run("find cache -name '*.jsa'").out().lines().count());
    }

    @Test
    void makingAnArchiveClearsOldOnesAndNothingElse() throws Exception {
        Shell.Result result = run("""
                for name in a b c d old; do mkdir -p cache/$name/java && touch cache/$name/java/classes.jsa cache/$name/java/stamp; done
                touch -t 202001010000 cache/old/java/classes.jsa cache/notes
                sleep 1
                touch cache/b/java/used cache/c/java/used cache/d/java/used
                BITLINT_CACHE=cache ./link >/dev/null
                ls cache
                """);
        List<String> left = result.out().lines().toList();
        assertTrue(left.containsAll(List.of("b", "c", "d", "notes")), result::toString);
        assertFalse(left.contains("a") || left.contains("old"), result::toString);
    }

    @Test
    void leavesTheCollectorToAUserWhoChoseOne() throws Exception {
        assertTrue(run("./link").out().contains("collector.flags"));
        assertFalse(run("JAVA_TOOL_OPTIONS=-XX:+UseG1GC ./link").out().contains("collector.flags"));
    }

    private Shell.Result run(String lines) throws Exception {
        return shell.run("export JAVA_HOME=\"$HOME/jdk\" PATH=\"$HOME/jdk/bin:$PATH\"\n" + lines);
    }
}
