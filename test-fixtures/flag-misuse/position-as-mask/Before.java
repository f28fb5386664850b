class Valve {
    static final int LEAKING = 5;

    static int leak(int state) {
        return state | LEAKING;
    }

    static boolean isLeaking(int state) {
        return (state & (1 << LEAKING)) != 0;
    }
}
