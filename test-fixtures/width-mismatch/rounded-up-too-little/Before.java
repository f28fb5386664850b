class Rows {
    static byte[] row(int dots) {
        return new byte[(dots + 3) >>> 3];
    }
}
