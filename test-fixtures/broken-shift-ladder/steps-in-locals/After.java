class Sample {
    static int read(byte[] bytes) {
        int high = (bytes[0] & 0xFF) << 16;
        int middle = (bytes[1] & 0xFF) << 8;
        int low = bytes[2] & 0xFF;
        return high | middle | low;
    }
}
