class Tail {
    static int sum(byte[] data, int length) {
        int sum = 0;
        for (int at = length & 0xFFFFFFF0; at < length; at++) {
            sum += data[at];
        }
        return sum;
    }
}
