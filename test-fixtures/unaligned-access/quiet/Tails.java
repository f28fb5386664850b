class Tails {
    static void finish(byte[] in, int length, int blockSize, byte[] pad, byte[] out) {
        int left = length % blockSize;
        int whole = length - left;
        for (int at = 0; at < left; at++) {
            out[whole + at] = (byte) (in[whole + at] ^ pad[at]);
        }
    }

    static void putChar(byte[] text, int index, int letter) {
        text[index] = (byte) letter;
    }

    static void spell(byte[] text, String word) {
        for (int at = 0; at < word.length(); at++) {
            putChar(text, at, word.charAt(at));
        }
    }
}
