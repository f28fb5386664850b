import java.util.zip.CRC32;

class Trailer {
    static boolean isIntact(CRC32 sum) {
        return sum.getValue() == 0xDEBB20E3;
    }

    static boolean isMarked(int word) {
        return (word & 0xFFFFFFFFL) == 0xFEEDFACE;
    }
}
