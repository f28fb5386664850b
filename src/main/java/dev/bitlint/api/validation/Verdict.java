package dev.bitlint.api.validation;

/** What validation makes of a fix: the form in which to offer it, or why not to. */
public sealed interface Verdict permits Proposal, Objection {}
