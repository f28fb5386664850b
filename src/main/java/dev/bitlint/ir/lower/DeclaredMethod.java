package dev.bitlint.ir.lower;

import dev.bitlint.ir.Annotation;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.source.Member;
import dev.bitlint.source.MethodSymbol;
import dev.bitlint.source.sieve.Construct;
import dev.bitlint.source.sieve.Outline;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A method or constructor that resolves. */
final class DeclaredMethod implements Method {
    private final MethodSymbol symbol;
    private final Program program;
    private final String name;
    private final Type owner;
    private @Nullable List<Type> parameterTypes;
    private final Set<Trait> traits;

    DeclaredMethod(MethodSymbol symbol, Program program) {
        this.symbol = symbol;
        this.program = program;
        name = symbol.name();
        owner = program.type(symbol.owner());
        traits = Program.traits(symbol.modifiers());
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Type owner() {
        return owner;
    }

    @Override
    public List<Type> parameterTypes() {
        if (parameterTypes == null) {
            parameterTypes = symbol.parameterTypes().stream().map(program::type).toList();
        }
        return parameterTypes;
    }

    @Override
    public String descriptor() {
        return parameterTypes().stream()
                .map(Type::stableName)
                .collect(Collectors.joining(",", owner.stableName() + "#" + name + "(", ")"));
    }

    @Override
    public List<Annotation> annotations() {
        return Program.annotations(symbol.annotations());
    }

    @Override
    public List<Annotation> annotationsOf(int parameter) {
        return Program.annotations(symbol.annotationsOf(parameter));
    }

    @Override
    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    @Override
    public boolean hasLoop() {
        Member code = symbol.code().orElse(null);
        if (code == null) {
            return false;
        }
        code.noteRead();
        return (code.tokens().constructs() & Construct.LOOP.bit()) != 0;
    }

    Optional<Outline.Stretch> tokens() {
        return symbol.code().map(Member::tokens);
    }

    @Override
    public Optional<Routine> routine() {
        Optional<Member> code = symbol.code();
        return code.isEmpty() ? Optional.empty() : Optional.of(program.routine(code.get()));
    }
}
