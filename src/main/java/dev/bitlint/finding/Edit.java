package dev.bitlint.finding;

import java.io.Serializable;

/** Replaces a region's text. */
public record Edit(Region region, String replacement) implements Serializable {}
