package dev.bitlint.scan.cache;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** 64 bits that tell contents apart. The JVM computes both checksums with the processor's own instructions. */
final class Digest {
    private final CRC32 high = new CRC32();
    private final CRC32C low = new CRC32C();

    static long of(String text) {
        return new Digest().add(text).value();
    }

    Digest add(String text) {
        return add(text.getBytes(StandardCharsets.UTF_8));
    }

    Digest add(byte[] bytes) {
        return add(bytes, bytes.length).add(bytes.length);
    }

    Digest add(long number) {
        return add(ByteBuffer.allocate(Long.BYTES).putLong(number).array(), Long.BYTES);
    }

    Digest add(byte[] bytes, int length) {
        high.update(bytes, 0, length);
        low.update(bytes, 0, length);
        return this;
    }

    long value() {
        return high.getValue() << Integer.SIZE | low.getValue();
    }
}
