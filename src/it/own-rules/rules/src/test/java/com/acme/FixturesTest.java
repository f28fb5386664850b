package com.acme;

import dev.bitlint.fixtures.Harness;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class FixturesTest {
    @TestFactory
    Stream<DynamicTest> fixtures() {
        return Harness.forOwnRules(getClass().getClassLoader(), Path.of("test-fixtures")).cases().stream()
                .map(each -> DynamicTest.dynamicTest(each.name(), each::run));
    }
}
