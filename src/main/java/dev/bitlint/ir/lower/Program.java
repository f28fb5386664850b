package dev.bitlint.ir.lower;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Unit;
import dev.bitlint.source.Compilation;
import dev.bitlint.source.FieldSymbol;
import dev.bitlint.source.Member;
import dev.bitlint.source.MethodSymbol;
import dev.bitlint.source.Model;
import dev.bitlint.source.Modifiers;
import dev.bitlint.source.Sketch;
import dev.bitlint.source.SourceUnit;
import dev.bitlint.source.Symbol;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The code of one compilation as rules see it. Each file, field and method has one object, and each member one routine. */
public final class Program {
    private static final List<Trait> TRAITS = List.of(Trait.values());

    private final Compilation compilation;
    private final Types types = new Types();
    private final Map<SourceUnit, Unit> units = new HashMap<>();
    private final Map<Member, Routine> routines = new HashMap<>();
    private final Map<Routine, Member> members = new HashMap<>();
    private final Map<Symbol, Field> fields = new HashMap<>();
    private final Map<Symbol, Method> methods = new HashMap<>();

    public Program(Compilation compilation) {
        this.compilation = compilation;
    }

    public Routine routine(Member member) {
        Routine routine = routines.get(member);
        return routine != null ? routine : keep(member, member.model());
    }

    /** The member's routine, unless that is still to be built and the test turns down its operations. */
    public Optional<Routine> routineIf(Member member, Predicate<Sketch> isWanted) {
        return Optional.ofNullable(routines.get(member))
                .or(() -> member.modelIf(isWanted).map(model -> keep(member, model)));
    }

    private Routine keep(Member member, Model model) {
        Routine routine = lower(member, model);
        routines.put(member, routine);
        members.put(routine, member);
        return routine;
    }

    Routine lower(Member member, Model model) {
        Locals locals = new Locals(types);
        StatementLowering statements = new StatementLowering(model, this, locals);
        List<Local> parameters = statements.parameters(model.code());
        Stmt.Block body = (Stmt.Block) statements.body(model.code());
        Routine.Kind kind = member.isMethod()
                ? Routine.Kind.METHOD
                : member.isConstructor() ? Routine.Kind.CONSTRUCTOR : Routine.Kind.INITIALIZER;
        Routine.Header header = new Routine.Header(
                kind,
                type(member.owner()),
                member.name(),
                traits(member.modifiers()),
                type(model.of(model.code()).type()));
        return new Routine(unit(member.unit()), header, parameters, locals.count(), body);
    }

    Optional<Member> memberOf(Routine routine) {
        return Optional.ofNullable(members.get(routine));
    }

    Unit unit(SourceUnit source) {
        return units.computeIfAbsent(source, unused -> new LoweredUnit(source, compilation, this));
    }

    Type type(String name) {
        return types.named(name);
    }

    Field field(Symbol symbol, @Nullable Expr target) {
        return symbol instanceof FieldSymbol declared
                ? fields.computeIfAbsent(symbol, unused -> new DeclaredField(declared, this))
                : fields.computeIfAbsent(
                        new Symbol.Unresolved(
                                symbol.name(), ownerOf(symbol, target).name()),
                        unused -> new UnresolvedMember(symbol.name(), ownerOf(symbol, target)));
    }

    Method method(Symbol symbol, @Nullable Expr target) {
        return symbol instanceof MethodSymbol declared
                ? methods.computeIfAbsent(symbol, unused -> new DeclaredMethod(declared, this))
                : new UnresolvedMember(symbol.name(), ownerOf(symbol, target));
    }

    private Type ownerOf(Symbol unresolved, @Nullable Expr target) {
        String owner = ((Symbol.Unresolved) unresolved).owner();
        if (owner != null) {
            return type(owner);
        }
        return target == null ? Type.UNKNOWN : target.type();
    }

    static Set<Trait> traits(Modifiers modifiers) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        for (Trait trait : TRAITS) {
            boolean holds = switch (trait) {
                case STATIC -> modifiers.isStatic();
                case FINAL -> modifiers.isFinal();
                case PRIVATE -> modifiers.isPrivate();
                case EXPORTED -> modifiers.isExported();
                case VOLATILE -> modifiers.isVolatile();
                case SYNCHRONIZED -> modifiers.isSynchronized();
                case ANNOTATED, WRITTEN_UNSEEN -> false;
            };
            if (holds) {
                traits.add(trait);
            }
        }
        return traits;
    }
}
