class Products {
    static long day() {
        return 24 * 3600 * 1000;
    }

    static long widenedFirst(int seconds) {
        return seconds * 1000L;
    }

    static long offset(long base, int index) {
        return base + index * 8;
    }

    static long area(int rows, int columns) {
        return rows * columns;
    }

    static long nanos(int millis) {
        return millis % 1000 * 1_000_000;
    }

    static long checked(int seconds) {
        if (seconds < 0 || seconds > 86_400) {
            throw new IllegalArgumentException("more than a day");
        }
        return seconds * 1000;
    }

    static long timeOfDay(int hours, int minutes) {
        return hours * 3600 + minutes * 60;
    }

    static long rest(long seconds) {
        int hours = (int) (seconds / 3600);
        return seconds - hours * 3600;
    }

    static long glyph(char width, char height) {
        return width * height;
    }

    static long millis(int days) {
        return days * 24 * 3600 * 1000L;
    }

    static long mixed(int key) {
        return key * 0x9E3779B9;
    }
}
