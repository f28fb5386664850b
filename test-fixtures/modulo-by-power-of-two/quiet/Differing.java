class Differing {
    static int signed(int delta) {
        return delta % 8;
    }

    static int anySize(char code, int size) {
        return code % size;
    }

    static int decimal(char code) {
        return code % 10;
    }
}
