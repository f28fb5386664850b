package dev.bitlint.knowledge;

import dev.bitlint.ir.Expr;
import dev.bitlint.ir.Method;
import dev.bitlint.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The methods that a contract is about, written {@code int read(byte[], int offset, ...)}. A type is its simple name, or
 * {@code _} for any. A bare name stands for all overloads, and {@code new} for a constructor.
 *
 * @param result unknown if it is left out
 * @param names empty strings for the parameters that have none
 * @param isOpen whether any further parameters may follow
 */
record Signature(Type result, String name, List<String> types, List<String> names, boolean isOpen) {
    private static final Pattern METHOD =
            Pattern.compile("\\s*(?:(byte|short|char|int|long)\\s+)?([\\w$]+)\\s*(?:\\((.*)\\))?\\s*");
    private static final Pattern PARAMETER =
            Pattern.compile("\\s*(?:[\\w$]+\\.)*([\\w$]+(?:\\[])*)(?:\\s+(\\w+))?\\s*");
    private static final Set<String> NUMBERS = Set.of("byte", "short", "char", "int", "long", "float", "double");

    static Signature parse(String text) {
        Matcher method = matched(METHOD, text, text);
        String list = method.group(3);
        List<String> types = new ArrayList<>();
        List<String> names = new ArrayList<>();
        boolean isOpen = list == null;
        String[] parameters = list == null || list.isBlank() ? new String[0] : list.split(",", -1);
        for (int at = 0; at < parameters.length; at++) {
            if (at == parameters.length - 1 && parameters[at].strip().equals("...")) {
                isOpen = true;
            } else {
                Matcher parameter = matched(PARAMETER, parameters[at], text);
                types.add(parameter.group(1));
                names.add(parameter.group(2) == null ? "" : parameter.group(2));
            }
        }
        String name = method.group(2).equals("new") ? Method.CONSTRUCTOR : method.group(2);
        Type result = method.group(1) == null
                ? Type.UNKNOWN
                : Type.primitive(Type.Kind.valueOf(method.group(1).toUpperCase(Locale.ROOT)));
        return new Signature(result, name, List.copyOf(types), List.copyOf(names), isOpen);
    }

    private static Matcher matched(Pattern pattern, String part, String whole) {
        Matcher matcher = pattern.matcher(part);
        if (!matcher.matches()) {
            throw new IllegalArgumentException(
                    "`" + whole + "` is no method, such as \"write(byte[], int offset)\" or \"byte read()\"");
        }
        return matcher;
    }

    int positionOf(String parameter) {
        if (parameter.isEmpty() || !names.contains(parameter)) {
            throw new IllegalArgumentException("`" + name + "` names no parameter `" + parameter + "`");
        }
        return names.indexOf(parameter);
    }

    /** Whether a call of this name has these parameters. If its library is missing, the arguments must do. */
    boolean fits(Expr.Call call) {
        // A variable handle's access modes are declared with Object..., and take whatever the handle does.
        List<Type> declared = call.method().owner().is("java.lang.invoke.VarHandle")
                ? List.of()
                : call.method().parameterTypes();
        int count = declared.isEmpty() ? call.arguments().size() : declared.size();
        if (call.arguments().size() < types.size() || (isOpen ? count < types.size() : count != types.size())) {
            return false;
        }
        for (int at = 0; at < types.size(); at++) {
            String wanted = types.get(at);
            boolean fits = declared.isEmpty()
                    ? mayPass(call.argument(at).type(), wanted)
                    : declared.get(at).simpleName().equals(wanted);
            if (!fits && !wanted.equals("_")) {
                return false;
            }
        }
        return true;
    }

    private static boolean mayPass(Type argument, String wanted) {
        if (argument.isUnknown() || wanted.equals("Object")) {
            return true;
        } else if (wanted.equals("boolean") || argument.is(Type.Kind.BOOLEAN)) {
            return argument.keyword().equals(wanted);
        }
        return argument.isNumeric() == NUMBERS.contains(wanted)
                && !(argument.is(Type.Kind.LONG) && wanted.equals("int"));
    }
}
