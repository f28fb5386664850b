class Lengths {
    static int bytesFor(int length) {
        if (length <= 256) {
            return 1;
        } else if (length < 65536) {
            return 2;
        }
        return length < 16777216 ? 3 : 4;
    }
}
