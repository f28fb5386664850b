class NoGain {
    static void chain(byte[] block, byte[] previous) {
        for (int i = 0; i < block.length; i++) block[i] ^= previous[i];
    }

    static void hide(byte[] password, byte[] salt) {
        for (int i = 0; i < password.length; i++) password[i] ^= salt[i % salt.length];
    }

    static void subnet(byte[] address, byte[] netmask) {
        for (int i = 0; i < 16; i++) address[i] &= netmask[i];
    }

    static void stamp(byte[][] rows, byte[] stencil) {
        for (byte[] row : rows) {
            for (int i = 0; i < row.length; i++) row[i] |= stencil[i];
        }
    }

    static void signature(byte[] file, byte[] magic) {
        for (int i = 0; i < 4; i++) magic[i] = file[i];
    }

    static void table(byte[] kinds, int[] starts, byte[] newKinds, int[] newStarts) {
        for (int i = 0; i < kinds.length; i++) {
            newKinds[i] = kinds[i];
            newStarts[i] = starts[i];
        }
    }
}
