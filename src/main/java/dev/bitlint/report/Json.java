package dev.bitlint.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.Writer;

/** Jackson's streaming writer, which loads in a fraction of its object mapper's time, with nesting as blocks. */
final class Json {
    interface Body {
        void write() throws IOException;
    }

    interface Members<T> {
        void write(T item) throws IOException;
    }

    private final JsonGenerator generator;

    /** Writes ASCII only, so that no character depends on an encoding or acts on a terminal. */
    Json(Writer out) throws IOException {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        generator = JsonFactory.builder()
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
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

    void array(Body elements) throws IOException {
        generator.writeStartArray();
        elements.write();
        generator.writeEndArray();
    }

    /** An array with one object for each item. */
    <T> void objects(String name, Iterable<T> items, Members<T> members) throws IOException {
        generator.writeFieldName(name);
        array(() -> {
            for (T item : items) {
                object(() -> members.write(item));
            }
        });
    }

    void strings(String name, Iterable<String> values) throws IOException {
        generator.writeFieldName(name);
        array(() -> {
            for (String value : values) {
                generator.writeString(value);
            }
        });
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
