package dev.bitlint.scan.cache;

import dev.bitlint.source.files.Declaration;
import dev.bitlint.source.files.Synopsis;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One version of a file that a scan has read. Its description stays encoded until it is needed, which is seldom. */
final class FileState {
    /** The digest of a file that cannot be read. */
    static final long UNREADABLE = 0;

    final Path path;
    final long digest;
    long stamp;

    @Nullable
    Result result;

    /** Null while the file has not been outlined, and then the two encoded parts are empty. */
    private volatile @Nullable String packageName;

    private byte[] encodedSynopsis = {};
    private byte[] encodedDeclarations = {};
    private volatile @Nullable Synopsis synopsis;

    FileState(Path path, long stamp, long digest) {
        this.path = path;
        this.stamp = stamp;
        this.digest = digest;
    }

    /** Two files may have one id, which only costs a result. */
    static int id(Path path) {
        return path.toString().hashCode();
    }

    boolean isDescribed() {
        return packageName != null;
    }

    /** Null unless it is known to be Java. */
    @Nullable
    String packageName() {
        return Synopsis.BROKEN.packageName().equals(packageName) ? null : packageName;
    }

    void describe(Synopsis described, List<Declaration> declarations) {
        Encoder out = new Encoder().putCount(declarations.size());
        for (Declaration each : declarations) {
            out.putLong(each.digest()).putCount(each.isStructural() ? 1 : 0).putInt(each.callable());
            out.putCount(each.parameters()).putInt(each.asCallee());
            out.putNames(each.fields()).putNames(each.uses());
            out.putCount(each.stretch()).putLong(each.code());
        }
        encodedDeclarations = out.toBytes();
        synopsis = described;
        packageName = described.packageName();
    }

    /** A file that was never outlined has had no say in any result, like one that is broken. */
    Synopsis synopsis() {
        Synopsis known = synopsis;
        String name = packageName;
        if (known == null && name != null) {
            Decoder in = new Decoder(encodedSynopsis);
            String[] types = new String[in.getCount()];
            for (int at = 0; at < types.length; at++) {
                types[at] = in.getString();
            }
            known = new Synopsis(name, List.of(types), in.getNames(), in.getNames());
            synopsis = known;
        }
        return known == null ? Synopsis.BROKEN : known;
    }

    List<Declaration> declarations() {
        List<Declaration> declarations = new ArrayList<>();
        Decoder in = new Decoder(encodedDeclarations);
        for (int left = isDescribed() ? in.getCount() : 0; left > 0; left--) {
            declarations.add(new Declaration(
                    in.getLong(),
                    in.getCount() != 0,
                    in.getInt(),
                    in.getCount(),
                    in.getInt(),
                    in.getNames(),
                    in.getNames(),
                    in.getCount(),
                    in.getLong()));
        }
        return declarations;
    }

    /** All but its result. */
    void writeTo(Encoder out) {
        out.putString(path.toString()).putLong(stamp).putLong(digest).putCount(isDescribed() ? 1 : 0);
        if (!isDescribed()) {
            return;
        }
        if (encodedSynopsis.length == 0) {
            Encoder part = new Encoder().putCount(synopsis().topLevelTypes().size());
            synopsis().topLevelTypes().forEach(part::putString);
            encodedSynopsis = part.putNames(synopsis().packages())
                    .putNames(synopsis().names())
                    .toBytes();
        }
        out.putString(Objects.requireNonNull(packageName))
                .putBytes(encodedSynopsis)
                .putBytes(encodedDeclarations);
    }

    static FileState readFrom(Decoder in) {
        FileState file = new FileState(Path.of(in.getString()), in.getLong(), in.getLong());
        if (in.getCount() != 0) {
            file.packageName = in.getString();
            file.encodedSynopsis = in.getBytes();
            file.encodedDeclarations = in.getBytes();
        }
        return file;
    }
}
