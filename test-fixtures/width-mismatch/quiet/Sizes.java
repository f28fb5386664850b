class Sizes {
    static long letters(char[] text) {
        long word = 0;
        for (char letter : text) {
            word = (word << 8) | (letter & 0x7F);
        }
        return word;
    }

    static int filtered(int sample) {
        return (sample + 3) >> 3;
    }

    static int[] interlaced(int size) {
        return new int[] {(size + 7) / 8, (size + 3) / 8};
    }

    static int[] words(int bytes) {
        return new int[(bytes + 3) >> 2];
    }

    static byte[] filled(int bits) {
        if (bits % 8 != 0) {
            throw new IllegalArgumentException("whole bytes only");
        }
        byte[] packed = new byte[bits / 8];
        for (int at = 0; at < bits; at++) {
            packed[at / 8] |= (byte) (1 << (at % 8));
        }
        return packed;
    }

    static byte[] fullKey(int bytes, String option) {
        return ones(option == null ? bytes * 8 : Integer.parseInt(option));
    }

    private static byte[] ones(int keyBits) {
        byte[] key = new byte[keyBits / 8];
        for (int at = 0; at < keyBits; at++) {
            key[at / 8] |= (byte) (1 << (at % 8));
        }
        return key;
    }
}
