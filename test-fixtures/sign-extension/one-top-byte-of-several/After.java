class Block {
    static int sum(byte[] in) {
        int first = (in[0] & 0xFF) << 8 | in[1] & 0xFF;
        int second = (in[2] & 0xFF) << 8 | in[3] & 0xFF;
        int third = (in[4] & 0xFF) << 8 | in[5] & 0xFF;
        return first + second + third;
    }
}
