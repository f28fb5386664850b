package dev.bitlint.ir.lower;

import dev.bitlint.ir.Annotation;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Local;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Unit;
import dev.bitlint.source.AnnotationValues;
import dev.bitlint.source.Compilation;
import dev.bitlint.source.FieldSymbol;
import dev.bitlint.source.Member;
import dev.bitlint.source.MethodSymbol;
import dev.bitlint.source.Model;
import dev.bitlint.source.Modifiers;
import dev.bitlint.source.Sketch;
import dev.bitlint.source.SourceUnit;
import dev.bitlint.source.sieve.Outline;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import spoon.reflect.declaration.CtElement;
import spoon.reflect.reference.CtTypeReference;

/** The code of one compilation as rules see it. Each file, field and method has one object, and each member one routine. */
public final class Program {
    private static final List<Trait> TRAITS = List.of(Trait.values());

    private final Compilation compilation;
    private final Types types = new Types();
    private final Map<SourceUnit, Unit> units = new HashMap<>();
    private final Map<Member, Routine> routines = new HashMap<>();
    private final Map<Routine, Member> members = new HashMap<>();
    private final Map<FieldSymbol, Field> fields = new HashMap<>();
    private final Map<MethodSymbol, Method> methods = new HashMap<>();
    private final Map<Field, Field> unresolved = new HashMap<>();
    private final Model model;
    private final Function<Expr.Call, Type> resultOfMissing;

    /** @param resultOfMissing gives a call that does not resolve its type, which may stay unknown */
    public Program(Compilation compilation, Function<Expr.Call, Type> resultOfMissing) {
        this.resultOfMissing = resultOfMissing;
        this.compilation = compilation;
        model = new Model(compilation);
    }

    public Routine routine(Member member) {
        member.noteRead();
        Routine routine = routines.get(member);
        return routine != null ? routine : keep(member, model().element(member));
    }

    /** The member's routine, unless that is still to be built and the test turns down its operations. */
    public Optional<Routine> routineIf(Member member, Predicate<Sketch> isWanted) {
        return Optional.ofNullable(routines.get(member))
                .or(() -> model().elementIf(member, isWanted).map(element -> keep(member, element)));
    }

    private Routine keep(Member member, CtElement element) {
        Routine routine = lower(member, element);
        routines.put(member, routine);
        members.put(routine, member);
        return routine;
    }

    /** What the tokens of a method's code show, if that is in source. Reading them builds nothing. */
    public static Optional<Outline.Stretch> tokensOf(Method method) {
        return method instanceof DeclaredMethod declared ? declared.tokens() : Optional.empty();
    }

    public Model model() {
        return model;
    }

    Routine lower(Member member, CtElement element) {
        Locals locals = new Locals(types);
        StatementLowering statements = new StatementLowering(this, locals);
        List<Local> parameters = statements.parameters(element);
        Stmt.Block body = statements.member(element);
        Routine.Kind kind = member.isMethod()
                ? Routine.Kind.METHOD
                : member.isConstructor() ? Routine.Kind.CONSTRUCTOR : Routine.Kind.INITIALIZER;
        MethodSymbol symbol = member.method();
        Routine.Header header = new Routine.Header(
                kind,
                type(member.owner()),
                member.name(),
                traits(member.modifiers()),
                statements.resultOf(element),
                element,
                symbol == null ? null : method(symbol));
        return new Routine(unit(member.unit()), header, parameters, locals.count(), body);
    }

    Optional<Member> memberOf(Routine routine) {
        return Optional.ofNullable(members.get(routine));
    }

    Unit unit(SourceUnit source) {
        source.noteRead();
        return units.computeIfAbsent(source, unused -> new LoweredUnit(source, compilation, this));
    }

    Type type(String name) {
        return types.named(name);
    }

    Type type(@Nullable CtTypeReference<?> reference) {
        return types.of(reference);
    }

    Field field(FieldSymbol symbol) {
        Field field = fields.get(symbol);
        if (field == null) {
            field = new DeclaredField(symbol, this);
            fields.put(symbol, field);
        }
        return field;
    }

    Method method(MethodSymbol symbol) {
        Method method = methods.get(symbol);
        if (method == null) {
            method = new DeclaredMethod(symbol, this);
            methods.put(symbol, method);
        }
        return method;
    }

    /** The call, with a type if one is stated for its missing method. */
    Expr.Call typed(Expr.Call call) {
        return call.type().isUnknown() && call.method() instanceof UnresolvedMember
                ? new Expr.Call(
                        call.site(), resultOfMissing.apply(call), call.target(), call.method(), call.arguments())
                : call;
    }

    Field unresolvedField(String name, Type owner) {
        return unresolved.computeIfAbsent(new UnresolvedMember(name, owner), Function.identity());
    }

    static List<Annotation> annotations(List<AnnotationValues> written) {
        return written.isEmpty()
                ? List.of()
                : written.stream()
                        .map(each -> new Annotation(each.name(), each.values()))
                        .toList();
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
                case OF_INTERFACE -> modifiers.isOfInterface();
                case CLASS_BOUND -> modifiers.isClassBound();
                case ANNOTATED, WRITTEN_UNSEEN -> false;
            };
            if (holds) {
                traits.add(trait);
            }
        }
        return traits;
    }
}
