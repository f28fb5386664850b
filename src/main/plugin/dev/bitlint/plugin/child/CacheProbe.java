package dev.bitlint.plugin.child;

import dev.bitlint.plugin.BuildLog;
import dev.bitlint.plugin.ModuleResult;
import dev.bitlint.plugin.Request;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Answers a request in the build's own JVM if the cache has every result, which takes far less time than starting a
 * {@link Child}. It must be loaded from the child's class path, since the cache serves only the code that filled it.
 */
public final class CacheProbe implements UnaryOperator<byte[]> {
    /** Empty, with nothing logged, if some file has to be analysed. */
    public static Optional<ModuleResult> run(ClassLoader engine, Request request, BuildLog log) {
        Reply reply;
        try {
            @SuppressWarnings("unchecked")
            UnaryOperator<byte[]> probe = (UnaryOperator<byte[]>) engine.loadClass(CacheProbe.class.getName())
                    .getConstructor()
                    .newInstance();
            reply = Serial.read(probe.apply(Serial.write(request)), Reply.class);
        } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError forTheChild) {
            return Optional.empty();
        }
        return Optional.of(reply.replay(log));
    }

    /** Takes a request, and gives its reply. */
    @Override
    public byte[] apply(byte[] request) {
        try {
            return Serial.write(Reply.to(Serial.read(request, Request.class), /* mayAnalyse= */ false));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
