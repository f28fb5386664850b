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

    static byte[] padded(byte[] digits) {
        byte[] word = new byte[4];
        int missing = word.length - digits.length;
        for (int i = missing; i < word.length; i++) word[i] = digits[i - missing];
        return word;
    }

    static void spread(byte[] row, byte[] picture, int depth, int gap) {
        int to = 0;
        for (int from = 0; from < row.length; from += depth) {
            for (int i = 0; i < depth; i++) picture[to + i] = row[from + i];
            to += gap;
        }
    }

    static void filter(int kind, byte[] row, byte[] above, byte[] out) {
        switch (kind) {
            case 0:
                for (int i = 0; i < row.length; i++) out[i] = row[i];
                break;
            case 1:
                for (int i = 0; i < row.length; i++) out[i] = (byte) (row[i] - above[i]);
                break;
            default:
                for (int i = 0; i < row.length; i++) out[i] = (byte) (row[i] - above[i] / 2);
        }
    }

    static void clipped(byte[] line, byte[] page, int at) {
        for (int i = 0; i < line.length && at < page.length; i++) page[at++] = line[i];
    }

    static void save(java.nio.ByteBuffer shader, java.io.DataOutputStream out, int size) throws java.io.IOException {
        for (int i = 0; i < size; i++) out.writeByte(shader.get());
    }

    static void relink(byte[] code, byte[] linked, int at, int end, byte slot) {
        switch (code[at]) {
            case 1:
                linked[at + 1] = slot;
                break;
            case 2:
                linked[at + 2] = slot;
                break;
            default:
                for (int i = at + 1; i < end; i++) linked[i] = code[i];
        }
    }
}
