package dev.bitlint.knowledge;

/** A plain fact about a method, which a contract lists under {@code tags}. */
public enum Tag {
    /** It changes nothing, and gives the same result until something else does. */
    PURE,
    /** Its result is a hash or a checksum: any bits within its range. */
    HASH,
    /** Its result is drawn at random from its whole range. */
    RANDOM,
    /** Its result comes from outside the program, or is the raw bits of something: any bits within its range. */
    DATA,
    /** Its result is a number that someone wrote as text: unchecked, but most often an ordinary one. */
    PARSED,
    /** Its result is a time, which outgrows an int. */
    CLOCK,
    /** Its result is the number of elements that its target was made with, and keeps. */
    LENGTH,
    /** Its result is the number of elements that its target has, or has left, at the moment. */
    SIZE,
    /** Its result is the position at which its target reads or writes next. */
    POSITION,
    /** Its result depends on the machine that the program runs on. */
    ENVIRONMENT,
    /** It takes its target as a row of bits, and not as a number. */
    BITS,
    /** It adds one element to its target. */
    GROWS,
    /** Its result is a changed copy of its target, which stays as it is. */
    COPY,
    /** Its result shares its target's memory. */
    VIEW,
    /** It passes over, or pads with, as many bytes as its last argument says. */
    SKIP,
    /** It shows its argument's bits as digits, or otherwise takes them as a number without a sign. */
    UNSIGNED,
    /** Its result is a number without a sign, whose top bit is worth as much as its place says. */
    SIGNLESS
}
