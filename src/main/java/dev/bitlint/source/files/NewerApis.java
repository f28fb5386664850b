package dev.bitlint.source.files;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;

/** The APIs of the newest JDK that an older one lacks, as class files with no code. */
public final class NewerApis {
    /** The release that the list describes. */
    public static final int RELEASE = 25;

    private static final int MAGIC = 0xCAFEBABE;
    private static final int INTERFACE =
            ClassFileConstants.AccPublic | ClassFileConstants.AccInterface | ClassFileConstants.AccAbstract;

    /** For each class, by its internal name: its own line, then those of its members. */
    private final Map<String, List<String>> classes = new HashMap<>();

    /** For a JDK of this release. */
    public NewerApis(int release) {
        if (release >= RELEASE) {
            return;
        }
        try (InputStream in = Objects.requireNonNull(NewerApis.class.getResourceAsStream("newer-apis.txt"))) {
            List<String> lines = new ArrayList<>();
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList()) {
                if (line.startsWith("java/")) {
                    lines = new ArrayList<>();
                    classes.put(line.split(" ", 2)[0], lines);
                }
                lines.add(line);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Internal names, such as {@code java/util/List}. */
    public Set<String> classNames() {
        return classes.keySet();
    }

    /** A class file that declares only what is new in the class. */
    public Optional<byte[]> classFile(String internalName) {
        List<String> lines = classes.get(internalName);
        try {
            return lines == null ? Optional.empty() : Optional.of(new Writer().write(lines));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Follows chapter 4 of the JVM specification. */
    private final class Writer {
        private final ByteArrayOutputStream poolBytes = new ByteArrayOutputStream();
        private final DataOutputStream pool = new DataOutputStream(poolBytes);
        private final ByteArrayOutputStream bodyBytes = new ByteArrayOutputStream();
        private final DataOutputStream body = new DataOutputStream(bodyBytes);
        private final Map<String, Integer> types = new HashMap<>();
        private int constants;

        byte[] write(List<String> lines) throws IOException {
            List<String> header = List.of(lines.get(0).split(" ", -1));
            List<String> interfaces = header.subList(Math.min(2, header.size()), header.size());
            shorts(INTERFACE, type(header.get(0)), type("java/lang/Object"), interfaces.size());
            for (String name : interfaces) {
                shorts(type(name));
            }
            members(lines.stream().skip(1).filter(line -> !line.contains("(")).toList());
            members(lines.stream().skip(1).filter(line -> line.contains("(")).toList());
            boolean isGeneric = header.size() > 1 && !header.get(1).equals("-");
            shorts(isGeneric ? 2 : 1);
            if (isGeneric) {
                attribute("Signature", text(header.get(1)));
            }
            nestedTypes(header.get(0));

            ByteArrayOutputStream file = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(file);
            out.writeInt(MAGIC);
            out.writeInt(ClassFileConstants.MAJOR_VERSION_17);
            out.writeShort(constants + 1);
            poolBytes.writeTo(file);
            bodyBytes.writeTo(file);
            return file.toByteArray();
        }

        private void members(List<String> lines) throws IOException {
            shorts(lines.size());
            for (String line : lines) {
                String[] parts = line.strip().split(" ", -1);
                shorts(Integer.parseInt(parts[1], 16), text(parts[0]), text(parts[2]), parts.length > 3 ? 1 : 0);
                if (parts.length > 3 && line.contains("(")) {
                    attribute("Signature", text(parts[3]));
                } else if (parts.length > 3) {
                    pool.writeByte(ClassFileConstants.IntegerTag);
                    pool.writeInt(Integer.parseInt(parts[3]));
                    attribute("ConstantValue", ++constants);
                }
            }
        }

        private void nestedTypes(String name) throws IOException {
            List<String> nested = classes.keySet().stream()
                    .filter(other -> other.contains("$") && (other.equals(name) || other.startsWith(name + "$")))
                    .toList();
            shorts(text("InnerClasses"));
            body.writeInt(Short.BYTES * (1 + 4 * nested.size()));
            shorts(nested.size());
            for (String inner : nested) {
                int dollar = inner.lastIndexOf('$');
                shorts(
                        type(inner),
                        type(inner.substring(0, dollar)),
                        text(inner.substring(dollar + 1)),
                        INTERFACE | ClassFileConstants.AccStatic);
            }
        }

        private void attribute(String name, int constant) throws IOException {
            shorts(text(name));
            body.writeInt(Short.BYTES);
            shorts(constant);
        }

        private void shorts(int... values) throws IOException {
            for (int value : values) {
                body.writeShort(value);
            }
        }

        private int text(String text) throws IOException {
            pool.writeByte(ClassFileConstants.Utf8Tag);
            pool.writeUTF(text);
            return ++constants;
        }

        private int type(String name) throws IOException {
            // A reader tells a class's own entry among the nested ones by its constant.
            Integer known = types.get(name);
            if (known != null) {
                return known;
            }
            int text = text(name);
            pool.writeByte(ClassFileConstants.ClassTag);
            pool.writeShort(text);
            types.put(name, ++constants);
            return constants;
        }
    }
}
