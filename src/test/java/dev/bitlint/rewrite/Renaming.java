package dev.bitlint.rewrite;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.bitlint.fixtures.Source.Splice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;

/** Gives a neutral name to all that a file declares, but for methods whose names a library's type dictates. */
final class Renaming {
    private static final Pattern REFLECTION =
            Pattern.compile("findVarHandle|findStaticVarHandle|getDeclaredField|FieldUpdater");

    private Renaming() {}

    static List<Change> neutral(Code code) {
        Set<Element> types =
                code.topLevelTypes().stream().map(code.source()::element).collect(Collectors.toSet());
        Map<String, String> newNames = new HashMap<>();
        Set<Integer> keptEnds = new HashSet<>();
        Set<String> dictated = new HashSet<>();
        String text = code.source().text();
        for (TreePath node : code.nodes()) {
            Tree tree = node.getLeaf();
            if (tree instanceof VariableTree || tree instanceof MethodTree || tree instanceof ClassTree) {
                Element element = code.source().element(node);
                String name = element == null ? "" : element.getSimpleName().toString();
                if (element instanceof TypeElement type) {
                    addInheritedNames(type, types, dictated);
                    newNames.put(name, code.freshTypeName());
                } else if (!(text.contains('"' + name + '"')
                        && REFLECTION.matcher(text).find())) {
                    newNames.putIfAbsent(
                            name,
                            name.equals(name.toUpperCase(Locale.ROOT)) ? code.freshConstantName() : code.freshName());
                }
            } else if (code.named(node) == null
                    ? tree instanceof MemberSelectTree
                    : !isWithin(code.named(node), types)) {
                keptEnds.add(code.end(tree));
            }
        }
        List<Splice> splices = new ArrayList<>();
        int firstType = code.start(code.topLevelTypes().get(0).getLeaf());
        for (MatchResult token : code.tokens()) {
            boolean isMethod = text.startsWith("(", token.end()) || text.startsWith("::", token.start() - 2);
            if (token.start() >= firstType
                    && newNames.containsKey(token.group())
                    && !keptEnds.contains(token.end())
                    && !(isMethod && dictated.contains(token.group()))) {
                splices.add(new Splice(token.start(), token.end(), newNames.get(token.group())));
            }
        }
        Map<String, String> oldNames = new HashMap<>();
        newNames.forEach((old, fresh) -> oldNames.put(fresh, old));
        return List.of(new Change(null, splices, false, Map.of(), oldNames));
    }

    private static boolean isWithin(Element element, Set<Element> types) {
        return element != null && (types.contains(element) || isWithin(element.getEnclosingElement(), types));
    }

    private static void addInheritedNames(TypeElement type, Set<Element> own, Set<String> names) {
        if (!isWithin(type, own)) {
            type.getEnclosedElements().stream()
                    .filter(member -> member.getKind() == ElementKind.METHOD
                            && !member.getModifiers().contains(Modifier.PRIVATE))
                    .forEach(method -> names.add(method.getSimpleName().toString()));
        }
        Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                .filter(parent -> parent.getKind() == TypeKind.DECLARED)
                .forEach(parent -> addInheritedNames((TypeElement) ((DeclaredType) parent).asElement(), own, names));
    }
}
