package dev.bitlint.finding;

/** Replaces a region's text. */
public record Edit(Region region, String replacement) {}
