package dev.bitlint.gradle;

import java.util.ArrayList;
import java.util.List;
import org.gradle.api.InvalidUserDataException;
import org.gradle.api.provider.Provider;
import org.gradle.api.provider.ProviderFactory;

/** A setting that the build does not give comes from a property such as {@code -Pbitlint.failOn=note}, or has its default. */
record Defaults(ProviderFactory providers) {
    void applyTo(BitlintExtension settings) {
        settings.getSkip().convention(flag("skip", false));
        settings.getIncludeTests().convention(flag("includeTests", true));
        settings.getIncludeGenerated().convention(flag("includeGenerated", false));
        settings.getIncludes().convention(list("includes"));
        settings.getExcludes().convention(list("excludes"));
        settings.getOnly().convention(list("only"));
        settings.getEnable().convention(list("enable"));
        settings.getDisable().convention(list("disable"));
        settings.getBaseline().convention(text("baseline"));
        settings.getNoBaseline().convention(flag("noBaseline", false));
        settings.getConfig().convention(text("config"));
        settings.getEncoding().convention(text("encoding"));
        settings.getSince().convention(text("since"));
        settings.getFailOn().convention(text("failOn"));
        settings.getFailOnViolation().convention(flag("failOnViolation", true));
        settings.getFormats().convention(list("formats", "sarif", "html"));
        settings.getRepair().convention(flag("repair", false));
        settings.getDiff().convention(flag("diff", false));
        settings.getNoCache().convention(flag("noCache", false));
        settings.getMaxHeapSize().convention(text("maxHeapSize").orElse("2g"));
    }

    private Provider<String> text(String name) {
        return providers.gradleProperty("bitlint." + name);
    }

    private Provider<List<String>> list(String name, String... otherwise) {
        // Gradle 8's configuration cache cannot load an empty List.of().
        return text(name).map(value -> List.of(value.split(","))).orElse(new ArrayList<>(List.of(otherwise)));
    }

    private Provider<Boolean> flag(String name, boolean otherwise) {
        return text(name).map(value -> parse(name, value)).orElse(otherwise);
    }

    private static boolean parse(String name, String value) {
        if (!value.matches("(true|false)?")) {
            throw new InvalidUserDataException("bitlint." + name + " must be true or false, and is `" + value + "`");
        }
        return !value.equals("false");
    }
}
