import java.math.BigInteger;

class Rights {
    static BigInteger granting(BigInteger rights, int right) {
        return rights.setBit(right);
    }
}
