import java.util.List;

class TheProgramsOwn {
    private static final long SEED = 31 * 0x9E3779B9;
    private int tries;

    long patience(List<String> locks) {
        return locks.size() * 1500;
    }

    long backOff() {
        tries++;
        return tries * 1000;
    }

    long end(long start, List<byte[]> blocks) {
        return after(start, blocks.size());
    }

    static long after(long start, int held) {
        return start + held * 32768;
    }

    static long seconds(long day, int hour) {
        return day * 86400 + hour * 3600;
    }

    static Object[] details(int seconds) {
        return new Object[] {Long.valueOf(seconds * 1000), SEED};
    }
}
