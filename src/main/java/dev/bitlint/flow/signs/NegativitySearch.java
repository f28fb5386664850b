package dev.bitlint.flow.signs;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.Names;
import dev.bitlint.analysis.eval.JdkMethods;
import dev.bitlint.flow.signs.Negativity.Kind;
import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Operator;
import dev.bitlint.ir.References;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Site;
import dev.bitlint.ir.Type;
import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Walks back from an expression to the reasons why it may be negative. */
final class NegativitySearch {
    private static final int MOST_STEPS = 60;
    private static final Set<String> HASHES = Set.of("hash", "hashcode", "crc", "checksum", "murmur", "fnv", "digest");

    private final Flow flow;
    private final Routine routine;
    private final Set<Site> seen = new HashSet<>();
    private final List<Negativity> found = new ArrayList<>();

    NegativitySearch(Flow flow, Routine routine) {
        this.routine = routine;
        this.flow = flow;
    }

    void visit(Expr expression) {
        if (seen.size() > MOST_STEPS
                || !flow.localValue(expression).mayBeNegative()
                || !flow.value(expression).mayBeNegative()) {
            return;
        }
        List<Expr> trail = flow.trail(expression);
        boolean namedAsCount = trail.stream().anyMatch(Negativity::isNamedAsCount);
        // Unlike other counts, identifiers do outgrow an int.
        Kind weakestKept = Names.words(Names.of(expression)).contains("id") ? Kind.NARROWED : Kind.RANDOM;
        trail.stream().filter(NegativitySearch::isHash).findFirst().ifPresent(hash -> add(Kind.HASH, hash));
        int before = found.size();
        for (Expr source : flow.sources(expression)) {
            if (seen.add(source.site()) && flow.value(source).mayBeNegative()) {
                classify(source);
            }
        }
        if (namedAsCount) {
            found.subList(before, found.size()).removeIf(reason -> reason.kind().compareTo(weakestKept) > 0);
        }
    }

    private static boolean isHash(Expr expression) {
        if (!(expression instanceof Expr.Call call)
                || isHashOfNumbers(call)
                || call.name().equals("identityHashCode")) {
            return false;
        }
        // A hashCode that takes a seed is the program's own, and is often made to serve as an index.
        return call.name().equals("hashCode")
                ? call.arguments().isEmpty() || JdkMethods.isOfJdk(call)
                : call.method().routine().isEmpty()
                        && call.type().is(Type.Kind.INT)
                        && Names.hasAny(call.name(), HASHES);
    }

    /** The JDK leaves small numbers small. */
    private static boolean isHashOfNumbers(Expr.Call call) {
        return JdkMethods.isOfJdk(call)
                && call.name().startsWith("hash")
                && call.children().size() < 6
                && call.children().stream()
                        .allMatch(part -> ((Expr) part).type().isIntegral()
                                && !((Expr) part).type().is(Type.Kind.LONG));
    }

    private void classify(Expr source) {
        if (source instanceof Expr.ArrayAccess
                && source.type().is(Type.Kind.BYTE)
                && !SignedData.isLookedUp(flow, source)) {
            add(Kind.SIGNED_BYTE, source);
        } else if (source instanceof Expr.Binary binary) {
            classify(binary);
        } else if (source instanceof Expr.Call call && (JdkMethods.isArithmetic(call) || isHashOfNumbers(call))) {
            if (call.name().startsWith("reverse")
                    || call.name().startsWith("rotate")
                    || call.name().contains("Bits")) {
                add(Kind.TOP_BIT, call);
            }
            call.arguments().stream()
                    .filter(argument -> argument.type().isIntegral())
                    .forEach(this::visit);
        } else if (source instanceof Expr.Call call) {
            boolean draws = call.arguments().isEmpty()
                    && (call.method().owner().is("java.util.UUID")
                            ? call.name().endsWith("SignificantBits")
                            : call.method().owner().name().contains("Random")
                                    && call.name().matches("next(Int|Long)"));
            boolean reads = call.name().matches("(read|get)(Int|Long)(LE|BE)?")
                    && call.arguments().stream()
                            .allMatch(argument -> argument.type().isIntegral());
            add(draws ? Kind.RANDOM : reads ? Kind.TOP_BIT : Kind.OPEN, call);
        } else if (source instanceof Expr.Cast cast && cast.narrows()) {
            narrowed(cast);
        } else if (source instanceof Expr.Unary unary) {
            add(unary.is(Expr.Unary.Kind.COMPLEMENT) ? Kind.TOP_BIT : Kind.DIFFERENCE, unary);
        } else if (source instanceof Expr.Literal literal) {
            // A small negative number marks "none", and is usually tested for.
            if (flow.value(literal).max() < Short.MIN_VALUE && !literal.text().startsWith("-")) {
                add(Kind.TOP_BIT, literal);
            }
        } else if (!flow.value(source).isConstant()) {
            // Elsewhere, a value called a hash may have lost its sign on a path that is out of sight.
            boolean isNamedHash = Names.hasAny(Names.of(source), HASHES)
                    && source.routine().equals(routine)
                    && source instanceof Expr.LocalAccess
                    && References.callsOf(routine).isEmpty();
            add(isNamedHash ? Kind.HASH : Kind.OPEN, source);
        }
    }

    /** That a long count or quotient could pass an int is no evidence, but a clock or a mix of bits does so all the time. */
    private void narrowed(Expr.Cast cast) {
        Expr wide = flow.localDefinition(cast.operand());
        boolean isClock = wide instanceof Expr.Call call
                && call.name().matches("nanoTime|currentTimeMillis|getTime|toEpochMilli|getValue");
        boolean isBits = flow.localSources(wide).stream()
                .anyMatch(source -> source instanceof Expr.Binary binary
                        && (binary.operator().isBitwise()
                                || (binary.operator().isRightShift()
                                        && flow.isConstant(binary.right(), Integer.SIZE))));
        boolean isComputed = wide instanceof Expr.Binary && !isBits;
        if (!isComputed) {
            boolean isParameter = wide instanceof Expr.LocalAccess access && access.isParameter();
            add(isClock || isBits || isParameter ? Kind.NARROWED : Kind.OPEN, cast);
        }
        visit(cast.operand());
    }

    private void classify(Expr.Binary binary) {
        switch (binary.operator()) {
            case SHIFT_LEFT -> {
                Value operand = flow.value(binary.left());
                boolean isField = operand.isNonNegative()
                        && operand.max() <= Character.MAX_VALUE
                        && flow.value(binary.right()).max() < binary.type().width();
                boolean setsAnyBit =
                        operand.isConstant() && binary.parent() instanceof Expr.Binary or && or.is(Operator.OR);
                if (isField
                        || setsAnyBit
                        || flow.constant(binary.right()).orElse(0)
                                >= binary.type().width() - Byte.SIZE) {
                    add(Kind.TOP_BIT, binary);
                }
                visit(binary.left());
            }
            case SHIFT_RIGHT, DIVIDE -> visit(binary.left());
            // A negative remainder is a fault of its own, or is about to be cured.
            case SHIFT_RIGHT_UNSIGNED, REMAINDER -> {}
            case SUBTRACT -> {
                add(Kind.DIFFERENCE, binary);
                visitBoth(binary);
            }
            case MULTIPLY -> {
                if (isMix(binary)) {
                    add(Kind.HASH, binary);
                }
                visitBoth(binary);
            }
            case AND -> {
                // Both sides must be negative, and a mask that is worked out is not meant to be.
                if (binary.children().stream()
                                .anyMatch(side -> flow.constant(side).isPresent())
                        || binary.children().stream()
                                .allMatch(side -> flow.localDefinition(side) instanceof Expr.LocalAccess)) {
                    visitBoth(binary);
                }
            }
            default -> visitBoth(binary);
        }
    }

    /** A large odd factor, or the {@code 31 * h + c} of a loop, is there to wrap around. */
    private boolean isMix(Expr.Binary product) {
        for (Expr factor : product.children()) {
            long constant = flow.constant(factor).orElse(0);
            boolean feedsItself = product.other(factor).uncast() instanceof Expr.LocalAccess access
                    && access.local().assignments().stream().anyMatch(assign -> assign.contains(product));
            if ((constant & 1) != 0
                    && (Math.abs((double) constant) > Character.MAX_VALUE || (constant > 16 && feedsItself))) {
                return true;
            }
        }
        return false;
    }

    private void visitBoth(Expr.Binary binary) {
        visit(binary.left());
        visit(binary.right());
    }

    private void add(Kind kind, Expr source) {
        found.add(new Negativity(kind, source));
    }

    List<Negativity> found() {
        return found;
    }
}
