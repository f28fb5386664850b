package dev.bitlint.cli;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Which declaration a name means. {@code 1 << Width.BITS} is a finding if that is 31, and none if it is 3. */
class MonorepoTest extends CommandTest {
    private static String user(String header) {
        return header + " class User {\nlong f() { return 1 << Width.BITS; } }";
    }

    private static String width(String header, int bits) {
        return header + " class Width { static final int BITS = " + bits + "; }";
    }

    @Test
    void theTypeUnderTheSameRootWins() throws IOException {
        for (String module : List.of("a", "b", "c")) {
            project.write(module + "/src/p/User.java", user("package p;"));
            project.write(module + "/src/p/Width.java", width("package p;", module.equals("b") ? 31 : 3));
        }

        project.scan("--threads", "1").finds("b/src/p/User.java:2");
        project.scan("a/src/p/User.java", "c/src/p/User.java").finds();
    }

    @Test
    void aStubOfAJdkClassHidesNothingFromOtherRoots() throws IOException {
        project.write("stubs/java/lang/Math.java", "package java.lang; public class Math {}");
        project.write(
                "src/p/User.java", "package p; class User { long f(int n) { return 1 << Math.floorMod(n, 8); } }");
        project.write("src/p/Other.java", "package p; class Other {\nlong f(int n) { return Math.abs(n) << 40; } }");

        project.scan().finds("src/p/Other.java:2");
    }

    @Test
    void otherwiseTheNearestRootWins() throws IOException {
        project.write("a/main/p/Width.java", width("package p;", 31));
        project.write("z/main/p/Width.java", width("package p;", 3));
        project.write("z/test/p/User.java", user("package p;"));

        project.scan().finds();
    }

    @Test
    void aFileAloneSeesOtherPackagesOfItsRoot() throws IOException {
        project.write(
                "src/q/r/Width.java", "package q.r; public class Width { public static int bits() { return 3; } }");
        project.write(
                "src/p/User.java",
                "package p; import static q.r.Width.bits; class User { long f() { return 1 << bits(); } }");

        project.scan("src/p/User.java").exits(0).finds();
    }

    @Test
    void aTypeIsFoundInAFileOfAnotherName() throws IOException {
        project.write("p/Several.java", width("package p; class Several {}", 3));
        project.write("p/User.java", user("package p;"));

        project.scan("p/User.java").exits(0).finds();
    }

    @Test
    void aFolderNeedNotMatchItsPackage() throws IOException {
        project.write("misc/Width.java", width("package com.example;", 3));
        project.write("misc/User.java", user("package com.example;"));
        project.write("src/com/example/Other.java", user("package com.example;").replace("User", "Other"));

        project.scan("misc/User.java").exits(0).finds();
        project.scan().exits(0).finds();
    }

    @Test
    void twoFilesOfOneFolderMayDeclareTheSameTypes() throws IOException {
        project.write("After.java", user("") + width("", 3));
        project.write("Before.java", user("") + width("", 31));
        project.write("Copy.java", user("") + width("", 3));

        project.scan("--threads", "1").exits(1).finds("Before.java:2");
    }

    @Test
    void aBrokenNeighbourFailsAlone() throws IOException {
        project.write("p/Width.java", "package p; class Width {");
        project.write("p/User.java", "package p; class User { Width w;\n" + Project.bug("n") + " }");

        project.scan("p/User.java").exits(1).finds("p/User.java:2");
    }
}
