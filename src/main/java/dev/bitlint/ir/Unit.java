package dev.bitlint.ir;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A source file. Its routines are built when first asked for, and then stay the same objects. */
public interface Unit {
    /** Absolute. */
    Path path();

    String text();

    /** A stretch of the text within one routine. A kept result that quotes it outlives edits to other routines. */
    String excerpt(int start, int end);

    /** Tells the result cache that an offset was looked at, which any edit to the file may move. */
    void notePositionRead();

    /** Lines count from 1, and end at LF, CR or CRLF. */
    int lineOf(int offset);

    /** The offset of a line's first char. */
    int startOf(int line);

    /** Whether the identifier stands anywhere but in an import or the package line. It builds nothing. */
    boolean mentions(String identifier);

    /** The routines whose code has this identifier, in source order. For {@code new T}, ask for {@code T}. */
    List<Routine> mentioning(String identifier);

    /**
     * The files whose code has this identifier, by path and with this one if it does. They are those of this file's source
     * root, scanned or not, and those of other roots that are in its package or import from it. Each is read for this.
     */
    List<Unit> filesMentioning(String identifier);

    /** How many {@link #filesMentioning} gives, at far less cost. The first question of a scan still reads the roots. */
    int countFilesMentioning(String identifier);

    /** At least the routines that call a method or a constructor by this name, with a number of arguments in the range. */
    List<Routine> calling(String identifier, int fewest, int most);

    /** At least the routines that assign or increment a variable of this name, its initialiser included. */
    List<Routine> assigning(String identifier);

    /** At least the routines with a local or an anonymous class that declares a method of this name. */
    List<Routine> declaringLocally(String identifier);

    /** The declared constructors. A record's canonical one is there even if implicit, and assigns its fields. */
    List<Routine> constructorsOf(Type owner);

    /** The methods with code that a type declares in this file, in source order. None is built for this. */
    List<Method> methodsOf(Type owner);

    /** As {@link #methodsOf}, those of one name in any of the file's types. */
    List<Method> methodsNamed(String name);

    /** Whether a method reference such as {@code this::name} or {@code Name::new} may reach the routine. */
    boolean hasReferenceTo(Routine routine);

    /**
     * Compiles a routine again with a stretch of its body or initialiser replaced. Nothing else sees the edit.
     *
     * @return empty if the stretch lies elsewhere, or if the new code does not parse
     */
    Optional<Revision> revise(Routine routine, int start, int end, String replacement);

    /** How many constants an enum has, if the type is one, in source or in a class file. */
    OptionalInt enumSize(Type type);

    /** Whether a type is, extends or implements the named one. */
    boolean isSubtype(Type type, String qualifiedName);

    /** Whether a call that names a supertype's method may run the routine, as any may if a supertype is missing. */
    boolean overrides(Routine routine);

    /** The file of a top-level type in this file's package, if that is in source. */
    Optional<Unit> sibling(String simpleName);

    /** As {@link #overrides}, for the supertypes that are not in source, whose own code may call it. */
    boolean overridesLibrary(Routine routine);
}
