class Channels {
    static int open(long channels) {
        int count = 0;
        for (long rest = channels; rest != 0; rest &= rest - 1) {
            count += Long.numberOfTrailingZeros(rest) % 2;
        }
        return count;
    }

    static int check(int register, int enabled) {
        int raised = register & enabled;
        return open(Integer.toUnsignedLong(raised));
    }
}
