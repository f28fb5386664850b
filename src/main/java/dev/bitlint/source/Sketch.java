package dev.bitlint.source;

import dev.bitlint.source.sieve.Construct;
import dev.bitlint.source.sieve.Outline;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.internal.compiler.ast.ASTNode;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.jspecify.annotations.Nullable;

/**
 * The operations of a member with their types, read off the compiler's tree. That costs far less than a model.
 *
 * @param isResolved whether the types of all its numbers are known. If not, the operations say nothing
 */
public record Sketch(boolean isResolved, List<Operation> operations) {
    /** The kind of a type. A box has that of its primitive, and {@code null}, lambdas and what does not resolve have {@code ANY}. */
    public enum Kind {
        BOOLEAN(0),
        BYTE(Byte.SIZE),
        SHORT(Short.SIZE),
        CHAR(Character.SIZE),
        INT(Integer.SIZE),
        LONG(Long.SIZE),
        FLOAT(0),
        DOUBLE(0),
        VOID(0),
        ARRAY(0),
        OBJECT(0),
        ANY(0);

        private final int bits;

        Kind(int bits) {
            this.bits = bits;
        }

        /** The size of an integral type, and 0 for any other. */
        public int bits() {
            return bits;
        }

        public boolean isNumeric() {
            return bits > 0 || this == FLOAT || this == DOUBLE;
        }
    }

    /**
     * One operation, between two offsets that are both part of it.
     *
     * @param from the kind of its first operand or argument, after any conversion
     * @param constants a constant's value, or those of the operands that are literals or constant fields
     */
    public record Operation(
            Construct construct,
            int start,
            int end,
            Kind kind,
            Kind from,
            List<Long> constants,
            @Nullable Callee callee) {
        public boolean contains(Operation other) {
            return start <= other.start && other.end <= end;
        }
    }

    /** What a call names. */
    public interface Callee {
        String name();

        String owner();

        int arguments();

        boolean isFinal();

        boolean hasIntegerParameter();

        /** Those of its code, if that is in source. */
        Optional<Outline.Stretch> tokens();
    }

    /** For a member whose body is resolved. */
    static Sketch of(SourceUnit unit, TypeDeclaration type, ASTNode declaration) {
        return new Sketcher(unit).sketch(type, declaration);
    }
}
