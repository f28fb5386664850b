package dev.bitlint.ir;

/** A modifier of a member, written or implied. */
public enum Trait {
    STATIC,
    /** For a method: no other can override it, being static, private, final or of a final class. */
    FINAL,
    /** No other file can name it: private itself, or an enum's constructor. */
    PRIVATE,
    /** Public or protected, as are all the types around it. */
    EXPORTED,
    VOLATILE,
    SYNCHRONIZED,
    OF_INTERFACE,
    /** For a method: it is declared in source, and no lambda can implement it. */
    CLASS_BOUND,
    /** For a field in source: it carries an annotation of any kind, through which a framework may set it. */
    ANNOTATED,
    /** For a field in source: its file uses Lombok, or has its name in a string, as reflection and handles need. */
    WRITTEN_UNSEEN
}
