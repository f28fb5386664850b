package dev.bitlint.finding;

import java.io.Serializable;

/** Why a file could not be analysed or fixed. */
public record Problem(String path, String message) implements Serializable {}
