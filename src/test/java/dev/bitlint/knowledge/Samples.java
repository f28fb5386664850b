package dev.bitlint.knowledge;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.DatagramPacket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.MonthDay;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.Supplier;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** Seeded receivers and arguments for the JDK's methods. */
final class Samples {
    private final Random random = new Random(1);

    /** Each gives objects of one class. */
    List<Supplier<Object>> receivers() {
        return List.of(
                this::text,
                () -> new StringBuilder(text()).reverse(),
                () -> CharBuffer.wrap(text()).position(1),
                () -> ByteBuffer.wrap(bytes()).position(1),
                () -> new ArrayList<>(List.of(text(), text())),
                () -> Map.of(text(), text()),
                () -> BitSet.valueOf(bytes()),
                () -> new AtomicIntegerArray(random.nextInt(20)),
                () -> new AtomicLongArray(random.nextInt(20)),
                () -> BigInteger.valueOf(number()),
                () -> BigDecimal.valueOf(number()),
                () -> new Random(number()),
                () -> new SplittableRandom(number()),
                () -> fed(new CRC32()),
                () -> fed(new CRC32C()),
                () -> fed(new Adler32()),
                () -> new DataInputStream(new ByteArrayInputStream(bytes(), 0, random.nextInt(9))),
                ByteArrayOutputStream::new,
                () -> new StringReader(text().substring(1)),
                this::time,
                () -> time().toOffsetDateTime(),
                () -> time().toLocalDateTime(),
                () -> time().toLocalDate(),
                () -> time().toLocalTime(),
                () -> time().toInstant(),
                () -> time().getMonth(),
                () -> time().getDayOfWeek(),
                () -> MonthDay.from(time()),
                () -> YearMonth.from(time()),
                () -> Duration.ofNanos(number()),
                () -> GregorianCalendar.from(time()),
                () -> InetSocketAddress.createUnresolved("example.org", random.nextInt(0x10000)),
                () -> new DatagramPacket(bytes(), 0, InetAddress.getLoopbackAddress(), random.nextInt(0x10000)),
                () -> URI.create(random.nextBoolean() ? "http://example.org" : "http://example.org:70000"),
                Runtime::getRuntime);
    }

    /** Null for a type that there is no sample of. */
    Object argument(Class<?> type) {
        if (type == int.class) {
            return (int) number();
        } else if (type == long.class) {
            return number();
        } else if (type == boolean.class) {
            return random.nextBoolean();
        } else if (type == byte[].class) {
            return bytes();
        } else if (type == char[].class) {
            return text().toCharArray();
        }
        return type.isAssignableFrom(String.class) ? text() : null;
    }

    private long number() {
        return switch (random.nextInt(8)) {
            case 0 ->
                List.of(Long.MIN_VALUE, Long.MAX_VALUE, (long) Integer.MIN_VALUE, (long) Integer.MAX_VALUE)
                        .get(random.nextInt(4));
            case 1 -> random.nextLong() >> random.nextInt(Long.SIZE);
            default -> random.nextInt(20) - 3;
        };
    }

    private byte[] bytes() {
        byte[] bytes = new byte[8 + random.nextInt(8)];
        random.nextBytes(bytes);
        return bytes;
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        random.ints(1 + random.nextInt(4), 0, random.nextBoolean() ? 3 : Character.MAX_CODE_POINT)
                .forEach(text::appendCodePoint);
        return text.toString();
    }

    private Checksum fed(Checksum checksum) {
        checksum.update(bytes());
        return checksum;
    }

    private ZonedDateTime time() {
        return Instant.ofEpochSecond(random.nextInt(), random.nextInt(1_000_000_000))
                .atZone(ZoneOffset.UTC);
    }
}
