import java.math.BigInteger;

class Amounts {
    static boolean isSmall(BigInteger amount) {
        long cut = amount.longValue();
        return cut == (int) cut;
    }
}
