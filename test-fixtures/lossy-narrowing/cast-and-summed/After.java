class Traffic {
    static long total(long[] sent) {
        long sum = 0;
        for (int at = 0; at < sent.length; at++) {
            sum += sent[at];
        }
        return sum;
    }
}
