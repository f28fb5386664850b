class Traffic {
    static long total(long[] sent) {
        int sum = 0;
        for (int at = 0; at < sent.length; at++) {
            sum += (int) sent[at];
        }
        return sum;
    }
}
