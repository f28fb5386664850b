package dev.bitlint.finding;

import java.io.Serializable;

/** A rule and its Markdown page, whose first paragraph is the {@code summary}. */
public record RuleDescription(String id, String summary, String page, boolean enabledByDefault)
        implements Serializable {}
