class Histogram {
    static int[] of(byte[] data) {
        int[] counts = new int[256];
        for (byte next : data) {
            counts[next]++;
        }
        return counts;
    }
}
