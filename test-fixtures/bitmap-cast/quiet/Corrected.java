class Corrected {
    static int takenOff(byte[] octets) {
        return Integer.bitCount(octets[0]) - (octets[0] < 0 ? 24 : 0);
    }

    static int parity(byte[] first, byte[] second) {
        return Integer.bitCount(first[0] ^ second[0]) & 1;
    }

    static int halfByHalf(long word, int wanted) {
        int half = (int) word;
        if (Integer.bitCount(half) <= wanted) {
            half = (int) (word >>> 32);
        }
        return half;
    }

    static short gather(short[] sets, short all) {
        for (short set : sets) {
            all |= set;
        }
        return all;
    }

    static void trace(long bits, int count, StringBuilder text) {
        for (int left = text.length() < count ? count : text.capacity(); left > 0; left--) {
            text.append(bits >>> left - 1 & 1);
        }
    }

    static void traceWord(int word, StringBuilder text) {
        trace(word, 32, text);
    }
}
