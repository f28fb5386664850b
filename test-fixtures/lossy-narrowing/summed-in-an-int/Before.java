class Volumes {
    static long total(long[] sizes) {
        int sum = 0;
        for (long size : sizes) {
            sum += size;
        }
        return sum;
    }
}
