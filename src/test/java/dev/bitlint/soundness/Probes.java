package dev.bitlint.soundness;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Generated code in two forms: plain for the analysis, and with each marked expression reporting its values. */
final class Probes {
    private static final char OPEN = '\1';
    private static final char CLOSE = '\2';

    /** Overloads keep each expression's type. */
    private static final String REPORTER = """
            final class Probe {
                static java.util.function.LongBinaryOperator sink;
                static void connect(java.util.function.LongBinaryOperator to) { sink = to; }
                static long see(int id, long value) { sink.applyAsLong(id, value); return value; }
                static int see(int id, int value) { return (int) see(id, (long) value); }
                static char see(int id, char value) { return (char) see(id, (long) value); }
                static short see(int id, short value) { return (short) see(id, (long) value); }
                static byte see(int id, byte value) { return (byte) see(id, (long) value); }
                static boolean see(int id, boolean value) { return see(id, value ? 1L : 0L) != 0; }
            }
            """;

    record Span(int start, int end) {}

    private final StringBuilder plain = new StringBuilder();
    private final StringBuilder reporting = new StringBuilder();
    private final List<Span> spans = new ArrayList<>();

    static String mark(String expression) {
        return OPEN + expression + CLOSE;
    }

    Probes(String marked) {
        Deque<Integer> open = new ArrayDeque<>();
        for (int i = 0; i < marked.length(); i++) {
            char c = marked.charAt(i);
            if (c == OPEN) {
                open.push(spans.size());
                reporting.append("Probe.see(").append(spans.size()).append(", ");
                spans.add(new Span(plain.length(), plain.length()));
            } else if (c == CLOSE) {
                int id = open.pop();
                spans.set(id, new Span(spans.get(id).start(), plain.length()));
                reporting.append(')');
            } else {
                plain.append(c);
                reporting.append(c);
            }
        }
    }

    String plain() {
        return plain.toString();
    }

    String reporting() {
        return reporting + REPORTER;
    }

    /** Where each probe's expression stands in the plain form, by the probe's number. */
    List<Span> spans() {
        return spans;
    }
}
