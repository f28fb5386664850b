package dev.bitlint.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a team is told when its own rule, or the jar around it, is wrong. */
class FaultyRulesTest extends CommandTest {
    private static final String CALLS = "Subscription.call(\"put\")";
    private static final String PAGE = "# my-rule\n\nA summary.\n";
    private static final String CALLER =
            Project.type("int f(int n) { return put(n); }", "int put(int n) { return n + 1; }");

    @TempDir
    Path folder;

    private int jars;

    @BeforeEach
    void plant() throws IOException {
        project.write("Bits.java", CALLER);
        project.plant("other/Other.java");
    }

    @Test
    void aRuleThatThrowsIsNamedAndOtherFilesAreStillReported() throws IOException {
        project.scan("--rule-jar", checking("throw new Error(\"oops\");"))
                .exits(3)
                .says("Bits.java: the rule `my-rule` (my.Mine in rules1.jar) failed on line 2: java.lang.Error: oops")
                .finds("other/Other.java:2");
        project.scan("--rule-jar", checking("check(node, check);"))
                .exits(3)
                .says("`my-rule`")
                .says("StackOverflowError");
    }

    @Test
    void soIsOneWhoseSubscriptionThrows() throws IOException {
        String subscription = "Subscription.anyCall().named(name -> name.charAt(9) == 'a')";
        project.scan("--rule-jar", jar("my-rule", subscription, "", PAGE, "my.Mine"))
                .exits(3)
                .says("the rule `my-rule` (my.Mine in rules1.jar) failed in a subscription");
    }

    @Test
    void aFixThatDoesNotCompileIsWithheld() throws IOException {
        String jar = checking("check.warning(node, \"m\").repair(edits -> edits.replace(node, \"missing(n)\"));");
        project.run("fix", "--repair", "--only", "my-rule", "--rule-jar", jar).exits(1);
        assertEquals(CALLER, project.read("Bits.java"));
    }

    @Test
    void anEquivalentFixThatDropsAnEffectIsWithheld() throws IOException {
        String source = Project.type("int f(int n) { return put(n); }", "int sum; int put(int n) { return sum += n; }");
        project.write("Bits.java", source);
        String jar = checking("check.warning(node, \"m\").equivalent(edits -> edits.replace(node, \"n\"));");
        project.run("fix", "--only", "my-rule", "--rule-jar", jar).exits(1);
        assertEquals(source, project.read("Bits.java"));
    }

    @Test
    void aBadJarIsNamed() throws IOException {
        project.write("text.jar", "no archive");
        refused("absent.jar").says("absent.jar: no such file");
        refused("text.jar").says("text.jar: it is not a jar");
        refused("other").says("other: it is a folder");
        refused("").says("it is a folder");
        refused(jar("my-rule", CALLS, "", PAGE, null)).says("rules1.jar: it has no " + RuleJar.SERVICES);
        refused(jar("my-rule", CALLS, "", PAGE, "")).says("lists no class");
        refused(jar("my-rule", CALLS, "", PAGE, "my.Typo")).says("my.Typo not found");
    }

    @Test
    void aRuleMustIntroduceItself() throws IOException {
        refused(jar("my-rule", CALLS, "", null, "my.Mine")).says("my.Mine: the page my/my-rule.md is missing");
        refused(jar("my-rule", CALLS, "", "# my-rule\n", "my.Mine")).says("must begin with `# my-rule`");
        refused(jar("My Rule", CALLS, "", PAGE, "my.Mine")).says("the id `My Rule` must be");
        refused(jar("my-rule", "", "", PAGE, "my.Mine")).says("subscribes to nothing");
        refused(jar("my-rule", "Subscription.operator()", "", PAGE, "my.Mine"))
                .says("my.Mine: java.lang.IllegalArgumentException");
    }

    @Test
    void anIdBelongsToOneRule() throws IOException {
        project.scan("--rule-jar", checking(""), "--rule-jar", checking(""))
                .exits(2)
                .says("the id `my-rule` of my.Mine in rules2.jar is taken by my.Mine in rules1.jar");
        refused(jar("sign-extension", CALLS, "", "# sign-extension\n\nMine.\n", "my.Mine"))
                .says("is taken by a rule of bitlint's");
    }

    private Project.Result refused(String jar) {
        return project.scan("--rule-jar", jar).exits(2);
    }

    private String checking(String body) throws IOException {
        return jar("my-rule", CALLS, body, PAGE, "my.Mine");
    }

    /** A null page or declaration is left out. */
    private String jar(String id, String subscription, String body, String page, String declared) throws IOException {
        Project rules = new Project(folder.resolve("rules" + ++jars));
        rules.write("java/my/Mine.java", """
                package my;
                import dev.bitlint.api.*;
                public class Mine implements Rule {
                    public String id() { return "%s"; }
                    public java.util.List<Subscription> subscriptions() { return java.util.List.of(%s); }
                    public void check(dev.bitlint.ir.Node node, Check check) { %s }
                }
                """.formatted(id, subscription, body));
        Files.createDirectories(rules.path("resources"));
        if (page != null) {
            rules.write("resources/my/" + id + ".md", page);
        }
        if (declared != null) {
            rules.write("resources/" + RuleJar.SERVICES, declared);
        }
        return RuleJar.build(rules.path("java"), rules.path("resources"), folder.resolve("rules" + jars + ".jar"))
                .toString();
    }
}
