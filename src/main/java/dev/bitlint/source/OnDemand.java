package dev.bitlint.source;

import java.lang.reflect.Field;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import spoon.reflect.declaration.CtElement;
import spoon.support.reflect.declaration.CtElementImpl;
import spoon.support.reflect.declaration.CtEnumImpl;
import spoon.support.reflect.declaration.CtTypeImpl;

/** Children of an element that are each built when first looked at. Spoon has no public way to take such a list. */
final class OnDemand<N, T> extends AbstractList<T> {
    static final Field MEMBERS = Internals.field(CtTypeImpl.class, "typeMembers");
    static final Field ENUM_VALUES = Internals.field(CtEnumImpl.class, "enumValues");
    static final Field ANNOTATIONS = Internals.field(CtElementImpl.class, "annotations");

    private final List<N> sources;
    private final Function<N, T> build;
    private final Map<Integer, T> built = new HashMap<>();

    private OnDemand(List<N> sources, Function<N, T> build) {
        this.sources = sources;
        this.build = build;
    }

    static <N, T> List<T> install(Field children, CtElement parent, List<N> sources, Function<N, T> build) {
        List<T> list = new OnDemand<>(sources, build);
        Internals.set(children, parent, list);
        return list;
    }

    @Override
    public T get(int index) {
        return built.computeIfAbsent(index, unused -> build.apply(sources.get(index)));
    }

    @Override
    public int size() {
        return sources.size();
    }
}
