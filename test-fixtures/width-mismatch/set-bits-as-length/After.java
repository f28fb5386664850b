import java.math.BigInteger;

class Amounts {
    static boolean fitsALong(BigInteger amount) {
        return amount.bitLength() <= 63;
    }
}
