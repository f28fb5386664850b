package dev.bitlint.scan.cache;

import dev.bitlint.source.files.Root;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** A snapshot on disk. It ends in a checksum, and only the build that wrote it reads it, so its format has no versions. */
final class SnapshotFile {
    private static final int CHUNK_BYTES = 1 << 16;

    private SnapshotFile() {}

    /** Empty if it is damaged or another build's. */
    static Optional<Snapshot> read(byte[] bytes, Build build) throws IOException {
        int length = bytes.length - Long.BYTES;
        if (length < 2 * Long.BYTES
                || new Digest().add(bytes, length).value()
                        != new Decoder(Arrays.copyOfRange(bytes, length, bytes.length)).getLong()) {
            return Optional.empty();
        }
        Decoder in = new Decoder(bytes);
        long stamp = in.getLong();
        if (!build.is(stamp, in.getLong())) {
            return Optional.empty();
        }
        Snapshot snapshot = new Snapshot();
        snapshot.isDirty = stamp != build.stamp();
        snapshot.roots = in.getLong();
        snapshot.classPathStamp = in.getLong();
        for (int left = in.getCount(); left > 0; left--) {
            snapshot.classPathAnswers.put(in.getString(), in.getLong());
        }
        for (int left = in.getCount(); left > 0; left--) {
            snapshot.folders.put(
                    Path.of(in.getString()), new FolderState(in.getLong(), in.getString(), in.getString()));
        }
        List<Scope> scopes = new ArrayList<>();
        for (int left = in.getCount(); left > 0; left--) {
            scopes.add(new Scope(in.getNames()));
            snapshot.scopes.put(new Root(Path.of(in.getString()), in.getString()), scopes.get(scopes.size() - 1));
        }
        for (int left = in.getCount(); left > 0; left--) {
            FileState file = FileState.readFrom(in);
            if (in.getCount() != 0) {
                int scope = in.getCount();
                file.result = new Result(
                        in.getBytes(),
                        scope == 0 ? null : scopes.get(scope - 1),
                        in.getNames(),
                        in.getNames(),
                        in.getNames());
            }
            snapshot.files.put(file.path, file);
        }
        return Optional.of(snapshot);
    }

    /** Whether its paths can be found again from their text. */
    static boolean canHold(Snapshot snapshot) {
        for (Set<Path> paths : List.of(snapshot.files.keySet(), snapshot.folders.keySet())) {
            for (Path path : paths) {
                if (path.toString().indexOf('\uFFFD') >= 0) {
                    return false;
                }
            }
        }
        return true;
    }

    static void write(Snapshot snapshot, Build build, OutputStream stream) throws IOException {
        Digest checksum = new Digest();
        Encoder out = new Encoder().putLong(build.stamp()).putLong(build.digest());
        out.putLong(snapshot.roots).putLong(snapshot.classPathStamp).putCount(snapshot.classPathAnswers.size());
        snapshot.classPathAnswers.forEach(
                (question, answer) -> out.putString(question).putLong(answer));
        out.putCount(snapshot.folders.size());
        snapshot.folders.forEach((path, folder) -> out.putString(path.toString())
                .putLong(folder.stamp())
                .putString(folder.javaFiles())
                .putString(folder.folders()));
        Map<Scope, Integer> numbers = new HashMap<>();
        out.putCount(snapshot.scopes.size());
        snapshot.scopes.forEach((root, scope) -> {
            numbers.put(scope, numbers.size() + 1);
            out.putNames(scope.all()).putString(root.folder().toString()).putString(root.packageName());
        });
        out.putCount(snapshot.files.size());
        for (FileState file : snapshot.files.values()) {
            file.writeTo(out);
            Result result = file.result;
            out.putCount(result == null ? 0 : 1);
            if (result != null) {
                out.putCount(result.scope() == null ? 0 : Objects.requireNonNull(numbers.get(result.scope())));
                out.putBytes(result.verdict())
                        .putNames(result.files())
                        .putNames(result.parts())
                        .putNames(result.names());
            }
            if (out.size() > CHUNK_BYTES) {
                out.drainTo(stream, checksum);
            }
        }
        out.drainTo(stream, checksum);
        out.putLong(checksum.value()).drainTo(stream, checksum);
    }
}
