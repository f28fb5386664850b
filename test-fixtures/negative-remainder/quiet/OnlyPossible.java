import java.util.Random;

class OnlyPossible {
    private final int[] cells = new int[64];
    private final byte[] order = new byte[64];
    private final int side;

    OnlyPossible(long side) {
        this.side = (int) side;
    }

    int mirrored(int row) {
        return cells[(side - row) % side];
    }

    boolean needsPadding(long samples) {
        return (int) samples % 2 == 1;
    }

    int ofUpperHalf(long pair) {
        int first = (int) (pair >>> 32);
        return cells[first % cells.length];
    }

    int ofYear(int year, int firstYear) {
        return cells[(year - firstYear) % 12];
    }

    int checkDigit(byte[] text) {
        int sum = 0;
        for (byte digit : text) {
            sum += digit - '0';
        }
        return cells[sum % 11];
    }

    int shuffled(int at) {
        return cells[order[at] % 12];
    }

    boolean isDark(byte[] modules, int at) {
        return modules[at] % 2 == 1;
    }

    int weekday(int era) {
        return cells[(era * 146097 + 3) % 7];
    }

    int scaled(int step) {
        return cells[(int) (step * 48271001L % cells.length)];
    }

    int spread(Object item) {
        int hash = item.hashCode();
        return cells[(hash ^ (hash >> 16)) % cells.length];
    }

    int drawn(Random source) {
        int draw = source.nextInt();
        if (draw < 0) {
            draw = -draw;
        }
        return cells[draw % 8];
    }

    int ofThread(Thread.State state) {
        return cells[Thread.currentThread().hashCode() % cells.length] + cells[state.hashCode() % cells.length];
    }

    int minutesApart(long from, long to) {
        return (int) Math.abs(to - from) % 60;
    }
}
