class Unpacker {
    static void fives(byte[] in, int[] out) {
        int a = in[0] & 0xFF;
        int b = in[1] & 0xFF;
        int c = in[2] & 0xFF;
        int d = in[3] & 0xFF;
        int e = in[4] & 0xFF;
        out[0] = a >>> 3;
        out[1] = (a & 7) << 2 | b >>> 6;
        out[2] = b >>> 1 & 31;
        out[3] = (b & 1) << 4 | c >>> 4;
        out[4] = (c & 15) << 1 | d >>> 7;
        out[5] = d >>> 2 & 31;
        out[6] = (d & 3) << 3 | e >>> 5;
        out[7] = e & 31;
    }

    static void last(byte[] in, int[] out) {
        out[0] = (in[0] & 3) << 9;
        out[0] |= (in[1] & 0xFF) << 1;
        out[0] |= (in[2] & 0xFF) >>> 7;
    }

    static int character(byte[] in) {
        return (in[0] & 0xF) << 12 | (in[1] & 0x3F) << 6 | in[2] & 0x3F;
    }
}
