class Switches {
    private static final int MASTER = 1 << 31;

    static boolean isOn(int state) {
        return (state & MASTER) > 0;
    }

    static boolean isOn(long[] words, int position) {
        long hit = words[position >>> 6] & (1L << position);
        return hit > 0;
    }
}
