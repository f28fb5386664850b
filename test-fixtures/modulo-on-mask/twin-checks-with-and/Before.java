class Seals {
    static int seal(int serial, int batch) {
        return (Integer.bitCount(serial) + batch) % 15;
    }

    static boolean isIntact(int serial, int batch, int seal) {
        return ((Integer.bitCount(serial) + batch) & 15) == seal;
    }
}
