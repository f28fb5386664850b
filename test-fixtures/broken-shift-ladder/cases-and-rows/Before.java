class Digest {
    @SuppressWarnings("fallthrough")
    static int tail(byte[] in, int at, int left, int state) {
        switch (left) {
            case 3:
                state ^= (in[at + 1] & 0xFF) << 16;
            case 2:
                state ^= (in[at + 1] & 0xFF) << 8;
            case 1:
                state ^= in[at] & 0xFF;
        }
        return state;
    }

    static int sum(byte[] in, int at) {
        int first = in[at] & 0xFF;
        int second = in[at + 1] & 0xFF;
        int third = in[at + 1] & 0xFF;
        int fourth = in[at + 3] & 0xFF;
        return first * second ^ third * fourth;
    }
}
