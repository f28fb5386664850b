import java.math.BigInteger;

class Rights {
    static BigInteger granting(BigInteger rights, int right) {
        rights.setBit(right);
        return rights;
    }
}
