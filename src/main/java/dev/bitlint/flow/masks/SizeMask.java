package dev.bitlint.flow.masks;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Forms;
import dev.bitlint.analysis.Reach;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Stmt;
import dev.bitlint.ir.Trait;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A mask computed as {@code size - 1}, and what is known of where that size comes from. */
public final class SizeMask {
    private static final Pattern STATED =
            Pattern.compile("(?i)pow(er)?s?[\\s*_-]*(of)?[\\s*_-]*(two|2)|2\\s*\\^\\s*[a-z]");

    private final Flow flow;
    private final Expr subtraction;
    private final Expr size;
    private final List<Expr> origins;

    private SizeMask(Flow flow, Expr subtraction, Expr size) {
        this.flow = flow;
        this.subtraction = subtraction;
        this.size = size;
        this.origins = Sizes.originsOf(flow, size);
    }

    public static Optional<SizeMask> of(Flow flow, Expr subtraction) {
        return Forms.sizeOfMask(flow, subtraction).map(size -> new SizeMask(flow, subtraction, size));
    }

    public Expr size() {
        return size;
    }

    /** Where the size gets a value that is no power of two, which nothing checks or rounds afterwards. */
    public Optional<Expr> badOrigin() {
        if (Sizes.isNoPowerOfTwo(flow.value(size))) {
            return Optional.of(origins.size() == 1 ? origins.get(0) : size);
        }
        return origins.stream()
                .flatMap(origin -> Stream.concat(Stream.of(origin), argumentsFor(origin)))
                .filter(origin -> Sizes.isNoPowerOfTwo(Sizes.valueOf(flow, origin)) || growsByHalf(origin))
                .findFirst()
                .or(() -> Sizes.seedsOf(flow, size).stream()
                        .filter(SizeMask::countsProcessors)
                        .findFirst())
                .filter(origin -> !isChecked());
    }

    private static boolean countsProcessors(Expr seed) {
        return seed instanceof Expr.Call call && call.name().equals("availableProcessors") && JdkMethods.isOfJdk(call);
    }

    /** What the file's own calls pass for a parameter that other files can pass too. */
    private Stream<Expr> argumentsFor(Expr origin) {
        return origin instanceof Expr.LocalAccess access && access.isParameter()
                ? References.argumentsFor(origin.routine(), access.local()).stream()
                : Stream.empty();
    }

    /** {@code n + n / 2} and {@code n * 3 / 2}. */
    private boolean growsByHalf(Expr origin) {
        if (!(origin instanceof Expr.Binary growth)) {
            return false;
        }
        return growth.is(Operator.ADD)
                ? halved(growth.right())
                        .filter(half -> flow.same(half, growth.left()))
                        .isPresent()
                : halved(growth)
                        .flatMap(half -> Forms.besides(flow, half, Operator.MULTIPLY, 3))
                        .isPresent();
    }

    private Optional<Expr> halved(Expr expression) {
        return Quotient.of(flow, expression)
                .filter(quotient -> quotient.divisor() == 2)
                .map(Quotient::dividend);
    }

    /** The parameter of a public constructor that allocates storage and becomes this size, with no check on the way. */
    public Optional<Expr> uncheckedParameter() {
        return Sizes.seedsOf(flow, size).stream()
                .filter(seed -> isParameter(seed) && isOpenToAnySize(seed.routine()))
                .findFirst()
                .filter(seed -> Sizes.mentionsOf(flow, size).stream().anyMatch(SizeMask::isLength))
                .filter(seed -> isFirst() && !isChecked());
    }

    /** It allocates storage, or bounds a loop that fills a list. */
    private static boolean isLength(Expr size) {
        return Sizes.allocationBy(size).isPresent()
                || (size.parent() instanceof Expr.Binary test
                        && test.parent() instanceof Stmt.Loop loop
                        && loop.body().all(Expr.Call.class).stream()
                                .anyMatch(call -> call.name().equals("add")));
    }

    /** The list whose size this is, where nothing in the file says or checks how long it is. */
    public Optional<Expr> uncheckedList() {
        return Storage.measuredBy(flow.localDefinition(size))
                .filter(list -> list.routine().unit().isSubtype(list.type(), "java.util.List"))
                .filter(list -> flow.sources(list).stream()
                        .allMatch(source -> isParameter(source)
                                && source.routine().kind() == Routine.Kind.CONSTRUCTOR
                                && !STATED.matcher(withComment(source.routine()))
                                        .find()))
                .filter(list -> isFirst() && !isChecked());
    }

    /** An {@code &} in the same file that makes an index with this mask. */
    public Optional<Expr.Binary> indexing() {
        return indexingWith(subtraction);
    }

    private Optional<Expr.Binary> indexingWith(Expr mask) {
        return MaskUses.after(flow, mask, Reach.PROGRAM)
                .filter(and ->
                        and.routine().unit().equals(subtraction.routine().unit()) && Storage.isPosition(flow, and))
                .findFirst();
    }

    /** Whether no earlier {@code size - 1} in the file makes the same mask. */
    private boolean isFirst() {
        return Sizes.decrementsOf(flow, Sizes.mentionsOf(flow, size))
                .filter(other ->
                        other.routine().unit().equals(subtraction.routine().unit()))
                .noneMatch(other -> other.site().start() < subtraction.site().start()
                        && indexingWith(other).isPresent());
    }

    private boolean isChecked() {
        return flow.value(subtraction).isLowMask()
                || Occurrences.distinct(Stream.concat(Stream.of(size), Sizes.seedsOf(flow, size).stream()))
                        .anyMatch(stage -> SizeChecks.anyAmong(flow, Sizes.mentionsOf(flow, stage)));
    }

    private static boolean isParameter(Expr origin) {
        return origin instanceof Expr.LocalAccess access && access.isParameter();
    }

    /** A constructor whose callers cannot be seen, and whose documentation does not ask them for a power of two. */
    private static boolean isOpenToAnySize(Routine routine) {
        if (routine.kind() != Routine.Kind.CONSTRUCTOR || routine.has(Trait.PRIVATE)) {
            return false;
        }
        return (routine.has(Trait.EXPORTED)
                        || References.callsOf(routine).stream()
                                .allMatch(call -> call.text().startsWith("this")))
                && !STATED.matcher(withComment(routine)).find();
    }

    /** A routine's text, from where the member before it ends. */
    private static String withComment(Routine routine) {
        String text = routine.unit().text();
        int body = routine.body().site().start();
        int comment = text.lastIndexOf("/**", body);
        int member = Math.max(text.lastIndexOf(';', body), text.lastIndexOf('}', body));
        boolean isDocumented = comment >= 0 && text.indexOf("*/", comment) > member;
        return text.substring(
                isDocumented ? comment : member + 1, routine.body().site().end());
    }
}
