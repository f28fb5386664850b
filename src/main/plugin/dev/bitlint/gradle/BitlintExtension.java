package dev.bitlint.gradle;

import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Optional;

/** The {@code bitlint} block. The settings have the names and meanings of the Maven plugin's parameters. */
public interface BitlintExtension {
    @Internal
    Property<Boolean> getSkip();

    @Internal
    Property<Boolean> getIncludeTests();

    @Input
    Property<Boolean> getIncludeGenerated();

    @Input
    ListProperty<String> getIncludes();

    @Input
    ListProperty<String> getExcludes();

    @Input
    ListProperty<String> getOnly();

    @Input
    ListProperty<String> getEnable();

    @Input
    ListProperty<String> getDisable();

    @Input
    @Optional
    Property<String> getBaseline();

    @Input
    Property<Boolean> getNoBaseline();

    @Input
    @Optional
    Property<String> getConfig();

    @Input
    @Optional
    Property<String> getEncoding();

    @Input
    @Optional
    Property<String> getSince();

    @Input
    @Optional
    Property<String> getFailOn();

    @Input
    Property<Boolean> getFailOnViolation();

    @Input
    ListProperty<String> getFormats();

    @Internal
    Property<Boolean> getRepair();

    @Internal
    Property<Boolean> getDiff();

    @Internal
    Property<Boolean> getNoCache();

    /** The heap of the process that scans, as for {@code -Xmx}. */
    @Internal
    Property<String> getMaxHeapSize();
}
