package dev.bitlint.soundness;

import dev.bitlint.soundness.Scope.Helper;
import dev.bitlint.soundness.Scope.Kind;
import java.util.ArrayList;
import java.util.List;

/** Writes a class of fields, helpers and entry methods. */
final class ClassWriter {
    static final String ENTRY = "entry";
    static final String BASE = "Base";

    private final Dice dice;
    private final String entryAccess;
    private final StringBuilder code = new StringBuilder();
    private Scope scope = new Scope(List.of(), List.of());

    private ClassWriter(Dice dice, String entryAccess) {
        this.entryAccess = entryAccess;
        this.dice = dice;
    }

    /**
     * With as many methods as asked for, of which a third are helpers.
     *
     * @param isProgram whether the static members go to a superclass, and all but the entries are the package's own
     */
    static Probes write(String name, long seed, int methods, boolean isProgram) {
        ClassWriter writer = new ClassWriter(new Dice(seed), isProgram ? "public " : "");
        StringBuilder code = writer.code;
        code.append(isProgram ? "class " + BASE : writer.dice.of("final ", "") + "class " + name)
                .append(" {\n");
        writer.staticFields();
        code.append(RetestWriter.HELPERS).append(RelationWriter.HELPERS);
        int helpers = methods / 6;
        writer.methods(helpers, "static ", true);
        code.append(isProgram ? "}\npublic class " + name + " extends " + BASE + " {\n" : "");
        writer.methods(1, "static ", false);
        writer.instanceFields(name);
        writer.methods(helpers, "", true);
        writer.methods(methods - 2 * helpers - 1, "", false);
        code.append("}\n");
        return new Probes(isProgram ? code.toString().replace("private ", "") : code.toString());
    }

    private void staticFields() {
        field("static final", "LIMIT", "int", Kind.CONSTANT, dice.literal("int"));
        field("private static final", "MASK", "long", Kind.CONSTANT, dice.literal("long"));
        field("private static", "shared", "int", Kind.WRITABLE, dice.literal("int"));
        String type = dice.type();
        field(
                dice.of("private static final", "private static"),
                "TABLE",
                type,
                dice.oneIn(3) ? Kind.FIXED_ARRAY : Kind.TABLE,
                literals(type));
        boolean isHandedOver = dice.oneIn(2);
        Scope without = scope;
        field("private static final", "FILLED", "int", Kind.TABLE, isHandedOver ? null : "new int[8]");
        String element = new ExpressionWriter(
                        dice,
                        (isHandedOver ? without : scope)
                                .local("i", "int", Kind.COUNTER)
                                .local("n", "int", Kind.WRITABLE))
                .number("int", 2);
        code.append(
                "static { int[] own = new int[8]; int n = 1; for (int i = %d; i < %d; i++) try { %s[i] = %s; } catch (RuntimeException e) { n = 9; } %s }\n"
                        .formatted(
                                dice.below(2),
                                7 + dice.below(2),
                                isHandedOver ? "own" : "FILLED",
                                element,
                                isHandedOver ? "FILLED = own;" : ""));
        code.append("enum Colour { RED(%s), BLUE(%s); final int code; Colour(int code) { this.code = code; } }\n"
                .formatted(dice.literal("int"), dice.literal("int")));
        field("private static", "spare", "int", Kind.ARRAY, literals("int"));
    }

    private String literals(String type) {
        return "{%s, %s, %s, %s}"
                .formatted(dice.literal(type), dice.literal(type), dice.literal(type), dice.literal(type));
    }

    private void instanceFields(String className) {
        ExpressionWriter values = new ExpressionWriter(
                dice, scope.local("p", "int", Kind.WRITABLE).local("q", "long", Kind.WRITABLE));
        StringBuilder body = new StringBuilder();
        if (dice.oneIn(3)) {
            body.append("if (" + values.condition(0) + ") throw new IllegalArgumentException();\n");
        }
        body.append("size = " + values.number("int", 2) + ";\n");
        values = new ExpressionWriter(dice, values.scope().field("size", "int", Kind.FIXED));
        body.append("mask = " + values.number("long", 2) + ";\nslots = " + values.array() + ";\n");
        field("private final", "size", "int", Kind.FIXED, null);
        field("final", "mask", "long", Kind.FIXED, null);
        field("private final", "slots", "int", Kind.FIXED_ARRAY, null);
        field("", "open", "int", Kind.WRITABLE, null);
        for (int i = 0; i < 4; i++) {
            String type = dice.type();
            field("private", dice.name("f"), type, Kind.WRITABLE, dice.oneIn(2) ? dice.literal(type) : null);
        }
        // Often this very object, under another name.
        code.append("private " + className + " twin = this;\n").append(RelationWriter.GETTERS);
        String heir = entryAccess.isEmpty() || dice.oneIn(2) ? "" : " { int open() { return -77; } }";
        code.append(
                entryAccess + "void pair(int p) { twin = p < 0 ? this : new " + className + "(p, p)" + heir + "; }\n");
        scope = scope.field("twin.open", "int", Kind.WRITABLE).field("twin.size", "int", Kind.FIXED);
        code.append(entryAccess + className)
                .append("(int p, long q) {\n")
                .append(body)
                .append("}\n");
    }

    private void field(String modifiers, String name, String type, Kind kind, String initializer) {
        scope = scope.field(name, type, kind);
        code.append(modifiers)
                .append(' ')
                .append(type)
                .append(new Scope.Variable(name, type, kind, false).isArray() ? "[] " : " ");
        code.append(name).append(initializer == null ? "" : " = " + initializer).append(";\n");
    }

    private void methods(int count, String modifiers, boolean areHelpers) {
        for (int i = 0; i < count; i++) {
            String name = dice.name(areHelpers ? "helper" : ENTRY);
            String type = areHelpers && dice.oneIn(3) ? dice.of("void", "boolean") : dice.type();
            List<String> types = new ArrayList<>();
            List<String> parameters = new ArrayList<>();
            Scope inner = someFields();
            for (int left = 1 + dice.below(3); left > 0; left--) {
                boolean isArray = left > 1 && dice.oneIn(4);
                String element =
                        isArray ? "int" : left > 1 && dice.oneIn(type.equals("void") ? 2 : 8) ? "boolean" : dice.type();
                String parameter = dice.name("p");
                inner = inner.local(parameter, element, isArray ? Kind.ARRAY : Kind.WRITABLE);
                types.add(isArray ? "int[]" : element);
                parameters.add(types.get(types.size() - 1) + " " + parameter);
            }
            StatementWriter body = new StatementWriter(dice, inner, type);
            code.append("\n%s%s%s %s(%s) {\n"
                    .formatted(
                            areHelpers ? dice.of("private ", "private ", "private ", "") : entryAccess,
                            modifiers,
                            type,
                            name,
                            String.join(", ", parameters)));
            if (areHelpers && dice.oneIn(5)) {
                code.append(recursion(new Helper(name, type, types), inner));
            }
            code.append(areHelpers ? body.statements(dice.below(3), 1) : body.statements(2 + dice.below(4), 2));
            code.append(body.exit()).append("\n}\n");
            if (areHelpers) {
                scope = scope.with(new Helper(name, type, types));
            }
        }
    }

    private String recursion(Helper self, Scope inner) {
        ExpressionWriter values = new ExpressionWriter(dice, new Scope(inner.variables(), List.of(self)));
        String call = values.check(self.type()).orElseThrow();
        return "if (%s) %s%s;\n".formatted(values.condition(0), self.type().equals("void") ? "" : "return ", call);
    }

    /** Most methods only read a field, or else none would be left that the analysis knows anything about. */
    private Scope someFields() {
        Scope some = new Scope(List.of(), scope.helpers());
        for (Scope.Variable field : scope.variables()) {
            boolean readOnly = field.kind() == Kind.WRITABLE && !field.name().equals("shared") && !dice.oneIn(3);
            if (!field.isArray() || field.name().equals("spare") || dice.oneIn(4)) {
                some = some.field(field.name(), field.type(), readOnly ? Kind.FIXED : field.kind());
            }
        }
        return some;
    }
}
