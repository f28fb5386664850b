package dev.bitlint.ir.lower;

import dev.bitlint.ir.Method;
import dev.bitlint.ir.Revision;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Unit;
import dev.bitlint.source.Compilation;
import dev.bitlint.source.Member;
import dev.bitlint.source.NameIndex;
import dev.bitlint.source.SourceUnit;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A file whose members are lowered as they are asked for. */
final class LoweredUnit implements Unit {
    private final SourceUnit source;
    private final Compilation compilation;
    private final Program program;

    LoweredUnit(SourceUnit source, Compilation compilation, Program program) {
        this.source = source;
        this.compilation = compilation;
        this.program = program;
    }

    @Override
    public Path path() {
        return source.path();
    }

    @Override
    public String text() {
        source.noteWholeRead();
        return source.text();
    }

    @Override
    public String excerpt(int start, int end) {
        return source.text().substring(start, end);
    }

    @Override
    public void notePositionRead() {
        source.noteWholeRead();
    }

    @Override
    public int lineOf(int offset) {
        notePositionRead();
        return source.lines().lineOf(offset);
    }

    @Override
    public int startOf(int line) {
        notePositionRead();
        return source.lines().startOf(line);
    }

    @Override
    public boolean mentions(String identifier) {
        source.noteSearch(NameIndex.Way.ANYWHERE, identifier);
        return source.outline().mentions(identifier);
    }

    @Override
    public List<Routine> mentioning(String identifier) {
        return routines(source.mentions().mentioning(identifier).stream());
    }

    @Override
    public List<Unit> filesMentioning(String identifier) {
        return lazily(source.filesMentioning(identifier), file -> program.unit(compilation.pullIn(file)));
    }

    @Override
    public int countFilesMentioning(String identifier) {
        return source.filesMentioning(identifier).size();
    }

    @Override
    public Optional<Unit> sibling(String simpleName) {
        return source.sibling(simpleName).map(compilation::pullIn).map(program::unit);
    }

    @Override
    public List<Routine> calling(String identifier, int fewest, int most) {
        return routines(source.mentions().calling(identifier, fewest, most).stream());
    }

    @Override
    public List<Routine> assigning(String identifier) {
        return routines(source.mentions().assigning(identifier).stream());
    }

    @Override
    public List<Routine> declaringLocally(String identifier) {
        return routines(source.mentions().declaring(identifier).stream());
    }

    @Override
    public List<Routine> constructorsOf(Type owner) {
        return routines(source.members().stream().filter(member -> member.isConstructor() && owner.is(member.owner())));
    }

    @Override
    public List<Method> methodsOf(Type owner) {
        return methods(member -> owner.is(member.owner()));
    }

    @Override
    public List<Method> methodsNamed(String name) {
        return methods(member -> member.name().equals(name));
    }

    private List<Method> methods(Predicate<Member> wanted) {
        return source.members().stream()
                .filter(member -> member.isMethod() && wanted.test(member))
                .flatMap(member -> Stream.ofNullable(member.method()))
                .map(program::method)
                .toList();
    }

    private List<Routine> routines(Stream<Member> members) {
        return lazily(members.toList(), program::routine);
    }

    /** Each is built when the list is read as far as that. */
    private static <T, R> List<R> lazily(List<T> all, Function<T, R> build) {
        return new AbstractList<>() {
            @Override
            public R get(int index) {
                return build.apply(all.get(index));
            }

            @Override
            public int size() {
                return all.size();
            }
        };
    }

    @Override
    public boolean hasReferenceTo(Routine routine) {
        return program.memberOf(routine)
                .filter(source.mentions()::hasReferenceTo)
                .isPresent();
    }

    @Override
    public Optional<Revision> revise(Routine routine, int start, int end, String replacement) {
        return program.memberOf(routine)
                .flatMap(member -> program.model()
                        .revise(member, start, end, replacement)
                        .map(revised -> new Revision(
                                program.lower(member, revised.element()),
                                revised.newErrors(),
                                revised.isFullyChecked())));
    }

    @Override
    public OptionalInt enumSize(Type type) {
        return type.is(Type.Kind.OBJECT) ? compilation.types().enumSize(type.name()) : OptionalInt.empty();
    }

    @Override
    public boolean isSubtype(Type type, String qualifiedName) {
        return compilation.types().isSubtype(type.name(), qualifiedName);
    }

    @Override
    public boolean overrides(Routine routine) {
        return mayInherit(routine, /* fromSource= */ true);
    }

    @Override
    public boolean overridesLibrary(Routine routine) {
        return mayInherit(routine, /* fromSource= */ false);
    }

    private boolean mayInherit(Routine routine, boolean fromSource) {
        return routine.kind() == Routine.Kind.METHOD
                && !routine.has(Trait.STATIC)
                && compilation
                        .types()
                        .mayInherit(
                                routine.owner().name(),
                                routine.name(),
                                routine.parameters().size(),
                                fromSource);
    }
}
