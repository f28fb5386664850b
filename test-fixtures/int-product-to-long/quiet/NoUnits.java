class NoUnits {
    static long startOf(int sector) {
        return sector * 2352;
    }

    static long after(long midnight, int hours, int minutes, int seconds) {
        return midnight + (hours * 3_600_000 + minutes * 60_000 + seconds * 1000);
    }
}
