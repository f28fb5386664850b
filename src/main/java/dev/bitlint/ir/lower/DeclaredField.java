package dev.bitlint.ir.lower;

import dev.bitlint.ir.Annotation;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Unit;
import dev.bitlint.source.FieldSymbol;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A field that resolves. */
final class DeclaredField implements Field {
    private final FieldSymbol symbol;
    private final Program program;
    private final String name;
    private final Type type;
    private final Set<Trait> traits;

    DeclaredField(FieldSymbol symbol, Program program) {
        this.symbol = symbol;
        this.program = program;
        name = symbol.name();
        type = program.type(symbol.type());
        traits = Program.traits(symbol.modifiers());
        if (symbol.isAnnotated()) {
            traits.add(Trait.ANNOTATED);
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Type type() {
        return type;
    }

    @Override
    public Type owner() {
        return program.type(symbol.owner());
    }

    @Override
    public List<Annotation> annotations() {
        return Program.annotations(symbol.annotations());
    }

    @Override
    public boolean has(Trait trait) {
        return trait == Trait.WRITTEN_UNSEEN ? symbol.mayBeWrittenUnseen() : traits.contains(trait);
    }

    @Override
    public @Nullable Object constant() {
        return has(Trait.FINAL) ? symbol.constant() : null;
    }

    @Override
    public OptionalInt ordinal() {
        return symbol.ordinal();
    }

    @Override
    public Optional<Routine> initializer() {
        return symbol.initializer().map(program::routine);
    }

    @Override
    public Optional<Unit> unit() {
        return symbol.unit().map(program::unit);
    }
}
