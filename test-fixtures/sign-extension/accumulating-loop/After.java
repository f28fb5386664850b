class BigEndian {
    static long read(byte[] digits) {
        long total = 0;
        for (byte digit : digits) {
            total = (total << 8) + (digit & 0xFFL);
        }
        return total;
    }
}
