package dev.bitlint.scan.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shares a list out among threads. Each takes a run of neighbours, which tend to need the same other files. */
public final class Workers {
    /** Trees are walked by recursion. Only the part that is used takes up memory. */
    private static final long STACK_BYTES = 256L << 20;

    private Workers() {}

    /** Each thread gets a worker of its own. What one of them throws stops all, and is thrown here. */
    public static <T> void run(List<T> items, int threads, Supplier<Consumer<T>> newWorker) {
        int count = Math.max(1, Math.min(threads, items.size()));
        List<Deque<T>> shares = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            shares.add(new ArrayDeque<>(items.subList(items.size() * i / count, items.size() * (i + 1) / count)));
        }
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        List<Thread> started = new ArrayList<>();
        for (Deque<T> share : shares) {
            Runnable work = () -> {
                Consumer<T> worker = newWorker.get();
                for (T item = next(share, shares); item != null && failure.get() == null; item = next(share, shares)) {
                    worker.accept(item);
                }
            };
            Thread thread = new Thread(null, work, "bitlint-worker-" + started.size(), STACK_BYTES);
            thread.setUncaughtExceptionHandler((unused, thrown) -> failure.compareAndSet(null, thrown));
            thread.setDaemon(true);
            thread.start();
            started.add(thread);
        }
        join(started, failure);
    }

    /** A thread that has run out takes over the second half of the longest share. */
    private static <T> @Nullable T next(Deque<T> own, List<Deque<T>> shares) {
        synchronized (shares) {
            if (own.isEmpty()) {
                Deque<T> longest = Collections.max(shares, Comparator.comparingInt(Deque::size));
                for (int i = (longest.size() + 1) / 2; i > 0; i--) {
                    own.addFirst(longest.removeLast());
                }
            }
            return own.pollFirst();
        }
    }

    private static void join(List<Thread> threads, AtomicReference<@Nullable Throwable> failure) {
        try {
            for (Thread thread : threads) {
                thread.join();
            }
        } catch (InterruptedException e) {
            failure.set(new IllegalStateException("the scan was interrupted", e));
            Thread.currentThread().interrupt();
        }
        Throwable thrown = failure.get();
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
        if (thrown != null) {
            throw (Error) thrown;
        }
    }
}
