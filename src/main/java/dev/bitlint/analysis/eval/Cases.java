package dev.bitlint.analysis.eval;

import dev.bitlint.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The integer locals of a few paths that have met, kept apart because some local tells the paths apart. A later test of
 * that local then brings back what was known on its path (trace partitioning). It never changes, so states can share it.
 */
final class Cases {
    private static final int MOST = 6;

    /** Each has one value for each slot, or null where nothing is known. */
    private final List<@Nullable Value[]> cases;

    private Cases(List<@Nullable Value[]> cases) {
        this.cases = cases;
    }

    static Cases of(@Nullable Value[] locals) {
        return new Cases(List.<@Nullable Value[]>of(locals));
    }

    /** The cases of both. Null if nothing tells them apart, or there are too many. */
    @Nullable
    Cases join(Cases other) {
        List<@Nullable Value[]> all = new ArrayList<>(cases);
        for (@Nullable Value[] added : other.cases) {
            int alike = 0;
            while (alike < all.size() && areDisjoint(all.get(alike), added)) {
                alike++;
            }
            if (alike < all.size()) {
                all.set(alike, join(all.get(alike), added));
            } else {
                all.add(added);
            }
        }
        return all.size() < 2 || all.size() > MOST ? null : new Cases(all);
    }

    /** After an assignment. */
    Cases with(int slot, @Nullable Value value) {
        List<@Nullable Value[]> changed = new ArrayList<>(cases.size());
        for (@Nullable Value[] locals : cases) {
            changed.add(with(locals, slot, value));
        }
        return new Cases(changed);
    }

    /** Those in which a local can have this value. */
    Cases where(int slot, Value value) {
        List<@Nullable Value[]> kept = new ArrayList<>(cases.size());
        for (@Nullable Value[] locals : cases) {
            Value held = locals[slot];
            Optional<Value> both =
                    held != null && held.width() == value.width() ? held.meet(value) : Optional.of(value);
            if (both.isPresent()) {
                kept.add(with(locals, slot, both.get()));
            }
        }
        return new Cases(kept);
    }

    int size() {
        return cases.size();
    }

    /** What holds in every case, of which there must be one. */
    @Nullable
    Value[] joined() {
        @Nullable Value[] all = cases.get(0);
        for (int at = 1; at < cases.size(); at++) {
            all = join(all, cases.get(at));
        }
        return all;
    }

    private static @Nullable Value[] with(@Nullable Value[] locals, int slot, @Nullable Value value) {
        if (Objects.equals(locals[slot], value)) {
            return locals;
        }
        @Nullable Value[] changed = new Value[locals.length];
        System.arraycopy(locals, 0, changed, 0, changed.length);
        changed[slot] = value;
        return changed;
    }

    private static boolean areDisjoint(@Nullable Value[] a, @Nullable Value[] b) {
        for (int slot = 0; slot < a.length; slot++) {
            Value mine = a[slot];
            Value theirs = b[slot];
            if (mine != null && theirs != null && (mine.max() < theirs.min() || theirs.max() < mine.min())) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Value[] join(@Nullable Value[] a, @Nullable Value[] b) {
        @Nullable Value[] both = new Value[a.length];
        for (int slot = 0; slot < a.length; slot++) {
            Value mine = a[slot];
            Value theirs = b[slot];
            both[slot] = mine != null && theirs != null && mine.width() == theirs.width()
                    ? Datum.merge(mine, theirs, false)
                    : null;
        }
        return both;
    }
}
