class Records {
    private static final int RECORD_BYTES = 24;

    static int startOfRecord(int offset) {
        return offset - offset % RECORD_BYTES;
    }
}
