import static java.lang.Integer.bitCount;

class Flags {
    static boolean isPlain(byte flags) {
        return flags == 0;
    }
}
