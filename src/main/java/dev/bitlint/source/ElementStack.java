package dev.bitlint.source;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import spoon.support.compiler.jdt.ASTPair;
import spoon.support.compiler.jdt.ContextBuilder;

/**
 * The elements that Spoon is in the middle of building. It takes the place of the stack inside Spoon's builder, which
 * has no public way to tell which of the compiler's nodes an element came from, or to accept an element of ours.
 */
@SuppressWarnings("serial")
final class ElementStack extends ArrayDeque<ASTPair> {
    private static final Field STACK = Internals.field(ContextBuilder.class, "stack");

    private final Consumer<ASTPair> onPush;

    ElementStack(ContextBuilder context, Consumer<ASTPair> onPush) {
        this.onPush = onPush;
        Internals.set(STACK, context, this);
    }

    @Override
    public void push(ASTPair pair) {
        super.push(pair);
        onPush.accept(pair);
    }
}
