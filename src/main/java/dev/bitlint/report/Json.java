package dev.bitlint.report;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Jackson's streaming writer, which loads in a fraction of its object mapper's time, with nesting as blocks. */
final class Json {
    interface Body {
        void write() throws IOException;
    }

    interface Members<T> {
        void write(T item) throws IOException;
    }

    /** Also escapes {@code #}, which starts a CI runner's commands, and the delete code. */
    private static final class LogSafe extends CharacterEscapes {
        private static final long serialVersionUID = 1;

        @Override
        public int[] getEscapeCodesForAscii() {
            int[] codes = standardAsciiEscapesForJSON();
            codes['#'] = ESCAPE_STANDARD;
            codes[0x7F] = ESCAPE_STANDARD;
            return codes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int character) {
            return null;
        }
    }

    private final JsonGenerator generator;

    /** Writes ASCII only, so that no character depends on an encoding or acts on a terminal. */
    Json(Writer out) throws IOException {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        generator = new JsonFactoryBuilder()
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .characterEscapes(new LogSafe())
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build()
                .createGenerator(out)
                .setPrettyPrinter(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                                .withObjectEmptySeparator("")
                                .withArrayEmptySeparator(""))
                        .withObjectIndenter(indenter)
                        .withArrayIndenter(indenter));
    }

    void document(Body value) throws IOException {
        value.write();
        generator.writeRaw('\n');
        generator.close();
    }

    void object(Body members) throws IOException {
        generator.writeStartObject();
        members.write();
        generator.writeEndObject();
    }

    void object(String name, Body members) throws IOException {
        generator.writeFieldName(name);
        object(members);
    }

    /** An array with one object for each item. */
    <T> void objects(Iterable<T> items, Members<T> members) throws IOException {
        generator.writeStartArray();
        for (T item : items) {
            object(() -> members.write(item));
        }
        generator.writeEndArray();
    }

    <T> void objects(String name, Iterable<T> items, Members<T> members) throws IOException {
        generator.writeFieldName(name);
        objects(items, members);
    }

    /** An array of one object. */
    void onlyObject(String name, Body members) throws IOException {
        objects(name, List.of(members), Body::write);
    }

    void strings(String name, List<String> values) throws IOException {
        generator.writeFieldName(name);
        generator.writeArray(values.toArray(String[]::new), 0, values.size());
    }

    void put(String name, String value) throws IOException {
        generator.writeStringField(name, value);
    }

    void put(String name, int value) throws IOException {
        generator.writeNumberField(name, value);
    }

    void put(String name, boolean value) throws IOException {
        generator.writeBooleanField(name, value);
    }
}
