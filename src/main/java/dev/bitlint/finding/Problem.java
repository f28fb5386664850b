package dev.bitlint.finding;

/** Why a file could not be analysed or fixed. */
public record Problem(String path, String message) {}
