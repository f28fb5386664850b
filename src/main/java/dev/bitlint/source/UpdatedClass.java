package dev.bitlint.source;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.jdt.internal.compiler.classfmt.ExternalAnnotationDecorator;
import org.eclipse.jdt.internal.compiler.env.IBinaryField;
import org.eclipse.jdt.internal.compiler.env.IBinaryMethod;
import org.eclipse.jdt.internal.compiler.env.IBinaryType;
import org.jspecify.annotations.Nullable;

/** A class of the running JDK, with the members that a later release adds. */
final class UpdatedClass extends ExternalAnnotationDecorator {
    private final IBinaryType additions;

    UpdatedClass(IBinaryType running, IBinaryType additions) {
        super(running, false);
        this.additions = additions;
    }

    @Override
    public IBinaryMethod[] getMethods() {
        return union(
                        super.getMethods(),
                        additions.getMethods(),
                        method -> new String(method.getSelector()) + new String(method.getMethodDescriptor()))
                .toArray(new IBinaryMethod[0]);
    }

    @Override
    public IBinaryField[] getFields() {
        return union(super.getFields(), additions.getFields(), field -> new String(field.getName()))
                .toArray(new IBinaryField[0]);
    }

    private static <T> Collection<T> union(T @Nullable [] own, T @Nullable [] added, Function<T, String> key) {
        Map<String, T> members = new LinkedHashMap<>();
        Nodes.listOf(own).forEach(member -> members.put(key.apply(member), member));
        Nodes.listOf(added).forEach(member -> members.putIfAbsent(key.apply(member), member));
        return members.values();
    }
}
