class Fold {
    static int of(byte[] key) {
        return (key[0] ^ key[1]) << 24 | ((key[2] & 0xFF) ^ (key[3] & 0xFF)) << 16 | ((key[4] & 0xFF) ^ (key[5] & 0xFF)) << 8 | ((key[6] & 0xFF) ^ (key[7] & 0xFF));
    }
}
