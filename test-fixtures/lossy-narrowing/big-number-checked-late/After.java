import java.math.BigInteger;

class Amounts {
    static boolean isSmall(BigInteger amount) {
        long cut = amount.longValueExact();
        return cut == (int) cut;
    }
}
