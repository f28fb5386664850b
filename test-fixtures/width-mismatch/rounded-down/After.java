class Marks {
    static byte[] everyThird(int marks) {
        byte[] packed = new byte[(marks + 7) >> 3];
        for (int at = 0; at < marks; at++) {
            if (at % 3 == 0) {
                packed[at >> 3] |= (byte) (1 << (at & 7));
            }
        }
        return packed;
    }
}
