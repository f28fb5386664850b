package dev.bitlint.analysis.codec;

import dev.bitlint.analysis.Flow;
import dev.bitlint.analysis.codec.Cell.Place;
import dev.bitlint.ir.Field;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Routine;
import dev.bitlint.ir.Trait;
import dev.bitlint.ir.Type;
import dev.bitlint.ir.Unit;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The writings and readings of routines, and the routines in which to look for their other halves. */
public final class Codecs {
    /** A name in more files than this is too common to follow. */
    private static final int MOST_FILES = 8;

    private static final int MOST_METHODS = 1000;

    private final Map<Routine, List<Writing>> writings = new HashMap<>();
    private final Map<Routine, List<Reading>> readings = new HashMap<>();
    private final Map<Routine, Optional<Encoder>> encoders = new HashMap<>();
    private final Map<Routine, Decoder> decoders = new HashMap<>();
    private final Map<Type, List<Method>> methods = new HashMap<>();
    private final Flow flow;

    private Codecs(Flow flow) {
        this.flow = flow;
    }

    public static Codecs of(Flow flow) {
        return flow.shared(Codecs.class, Codecs::new);
    }

    public List<Writing> writingsOf(Collection<Routine> routines) {
        return routines.stream()
                .flatMap(routine ->
                        writings.computeIfAbsent(routine, unused -> new Writings(flow, routine).find()).stream())
                .toList();
    }

    public List<Reading> readingsOf(Collection<Routine> routines) {
        return routines.stream()
                .flatMap(routine ->
                        readings.computeIfAbsent(routine, unused -> new Readings(flow, routine).find()).stream())
                .toList();
    }

    public Optional<Encoder> encoderOf(Routine routine) {
        return encoders.computeIfAbsent(routine, unused -> Encoder.of(flow, routine));
    }

    public Decoder decoderOf(Routine routine) {
        return decoders.computeIfAbsent(routine, unused -> new Decoder(flow, routine));
    }

    /** The places in a cell that some routines pick out for any purpose. */
    public Set<Place> pickedBy(Collection<Routine> routines, Cell cell) {
        return routines.stream()
                .flatMap(routine -> new Readings(flow, routine).picked(cell).stream())
                .collect(Collectors.toSet());
    }

    /**
     * The routines that may use the same storage as one does: those that mention the field which is the storage, or else
     * the field which is stored, or else the methods of its class that take what could be either.
     *
     * @param isFar whether to read other files
     */
    public Set<Routine> around(
            Routine routine, Cell cell, @Nullable Field holder, @Nullable Field stored, boolean isFar) {
        Set<Routine> found = new LinkedHashSet<>(List.of(routine));
        Field field = cell.isShared() || stored == null ? holder : stored;
        Unit unit = routine.unit();
        if (field == null) {
            found.addAll(methodsBeside(
                    routine,
                    types -> cell.isWord()
                            ? types.stream().allMatch(Type::isIntegralOrBoolean)
                            : types.stream().anyMatch(type -> type.isIntegral() || takes(routine, type))
                                    || types.size() == 1));
        } else if (isFar && !field.has(Trait.PRIVATE) && unit.countFilesMentioning(field.name()) <= MOST_FILES) {
            unit.filesMentioning(field.name()).forEach(file -> found.addAll(file.mentioning(field.name())));
        } else {
            found.addAll(unit.mentioning(field.name()));
        }
        if (field != null) {
            // A getter's or a helper's callers reach the field without naming it.
            List.copyOf(found).stream()
                    .filter(each ->
                            each.returnType().isIntegral() || each.returnType().equals(field.type()))
                    .filter(each -> each.has(Trait.PRIVATE) || each.parameters().isEmpty())
                    .forEach(each -> found.addAll(each.unit().mentioning(each.name())));
        }
        return found;
    }

    /** None where they are so many that pairing each with each would take too long. */
    public List<Method> methodsOf(Unit unit, Type owner) {
        return methods.computeIfAbsent(owner, unused -> {
            List<Method> all = unit.methodsOf(owner);
            return all.size() > MOST_METHODS ? List.of() : all;
        });
    }

    /** The methods of a routine's class that have parameters, and whose types pass a test. */
    public List<Routine> methodsBeside(Routine routine, Predicate<List<Type>> parameters) {
        return methodsOf(routine.unit(), routine.owner()).stream()
                .filter(method -> !method.parameterTypes().isEmpty() && parameters.test(method.parameterTypes()))
                .flatMap(method -> method.routine().stream())
                .toList();
    }

    private static boolean takes(Routine routine, Type type) {
        return routine.parameters().stream()
                .anyMatch(parameter -> parameter.type().equals(type));
    }
}
