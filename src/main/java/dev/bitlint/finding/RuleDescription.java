package dev.bitlint.finding;

/** A rule and its Markdown page, whose first paragraph is the {@code summary}. */
public record RuleDescription(String id, String summary, String page, boolean enabledByDefault) {}
