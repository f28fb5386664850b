class Fold {
    static int of(byte[] key) {
        return (key[0] ^ key[1]) << 24 | (key[2] ^ key[3]) << 16 | (key[4] ^ key[5]) << 8 | (key[6] ^ key[7]);
    }
}
