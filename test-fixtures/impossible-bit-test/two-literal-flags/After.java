class Modes {
    static int readAndWrite() {
        return 0x01 | 0x02;
    }
}
