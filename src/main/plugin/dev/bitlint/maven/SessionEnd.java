package dev.bitlint.maven;

import java.lang.reflect.Proxy;
import java.util.Objects;
import org.apache.maven.execution.AbstractExecutionListener;
import org.apache.maven.execution.ExecutionListener;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;

/** Runs something when the build ends, before Maven's summary. A plugin that is no extension has no other way. */
final class SessionEnd {
    private SessionEnd() {}

    static void run(MavenSession session, Runnable action) {
        MavenExecutionRequest request = session.getRequest();
        synchronized (request) {
            ExecutionListener next =
                    Objects.requireNonNullElseGet(request.getExecutionListener(), AbstractExecutionListener::new);
            request.setExecutionListener((ExecutionListener) Proxy.newProxyInstance(
                    ExecutionListener.class.getClassLoader(),
                    new Class<?>[] {ExecutionListener.class},
                    (proxy, event, arguments) -> {
                        if (event.getName().equals("sessionEnded")) {
                            action.run();
                        }
                        return event.invoke(next, arguments);
                    }));
        }
    }
}
