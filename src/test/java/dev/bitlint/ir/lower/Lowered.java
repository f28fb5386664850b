package dev.bitlint.ir.lower;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Unit;
import dev.bitlint.knowledge.Contracts;
import dev.bitlint.source.Compilation;
import dev.bitlint.source.SourceUnit;
import dev.bitlint.source.files.ClassPath;
import dev.bitlint.source.files.SourceFile;
import dev.bitlint.source.files.SourceFiles;
import dev.bitlint.source.files.SourcePath;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Source text as the tree that rules read, with every member lowered. */
public record Lowered(Unit unit, List<Routine> routines) {
    /** A whole file. */
    public static Lowered of(String source) {
        return of(Path.of("no-such-folder", "Sample.java").toAbsolutePath(), source);
    }

    /** Members, put in a class named Sample that imports {@code java.util.*}. */
    public static Lowered members(String members) {
        return of("import java.util.*;\nclass Sample {\n" + members + "\n}");
    }

    /** The text stands at a path, and sees the files around it. */
    public static Lowered of(Path path, String source) {
        SourceFiles files = new SourceFiles(StandardCharsets.UTF_8, OptionalInt.empty(), Map.of(path, source));
        SourceFile file = files.at(path);
        SourcePath sourcePath = new SourcePath(files, new ClassPath(List.of()), List.of(file.root()), List.of());
        Compilation compilation = new Compilation(sourcePath, file.root(), OptionalInt.empty());
        Program program = new Program(compilation, Contracts.shipped()::resultOf);
        SourceUnit unit = compilation.unit(file);
        return new Lowered(
                program.unit(unit),
                unit.members().stream().map(program::routine).toList());
    }

    /** The first method, constructor or field initialiser of this name. */
    public Routine routine(String name) {
        return routines.stream()
                .filter(routine -> routine.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The first expression with this text, without the conversions that Java adds around it. */
    public Expr expression(String text) {
        return routines.stream()
                .flatMap(routine -> routine.body().all(Expr.class).stream())
                .filter(expression -> expression.text().equals(text))
                .findFirst()
                .orElseThrow()
                .written();
    }
}
