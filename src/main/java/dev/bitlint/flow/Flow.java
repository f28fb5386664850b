package dev.bitlint.flow;

/** The questions that rules ask about code. It caches its answers, so it belongs to one thread. */
public final class Flow {}
