package dev.bitlint.source.files;

/**
 * A member without its body, or a type's heading: what the compiler sees of it when it resolves other files. Names are
 * {@linkplain NameSet#hash hashes}.
 *
 * @param digest of its tokens, the imports that they use and the types around it
 * @param isStructural whether it can matter to code that does not name it, as a supertype does, or an interface's method
 * @param callable the name of the method or constructor, or 0
 * @param parameters all that tokens tell of that one's parameters
 * @param asCallee what its reader made of that one's tokens
 * @param fields the names of the fields
 * @param uses the names in it
 * @param stretch its index among the outline's stretches
 * @param code the digest of its text from the first token on, body included, and of all the file's imports
 */
public record Declaration(
        long digest,
        boolean isStructural,
        int callable,
        int parameters,
        int asCallee,
        NameSet fields,
        NameSet uses,
        int stretch,
        long code) {}
