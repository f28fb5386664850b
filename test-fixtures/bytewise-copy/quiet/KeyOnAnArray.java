class KeyOnAnArray {
    static void unmask(byte[] payload, byte[] key) {
        for (int at = 0; at < payload.length; at++) {
            payload[at] ^= key[at % 4];
        }
    }
}
