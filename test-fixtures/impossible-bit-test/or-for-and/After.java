class Status {
    private static final int BUSY = 4;

    static boolean isBusy(int status) {
        return (status & BUSY) > 0;
    }

    static int unsigned(byte code) {
        return code & 0xFF;
    }
}
