import java.time.Instant;

public class Fraction {
    public static Instant parse(String seconds, String micros) {
        return Instant.ofEpochSecond(Long.parseLong(seconds), Integer.parseInt(micros) * 1000);
    }
}
