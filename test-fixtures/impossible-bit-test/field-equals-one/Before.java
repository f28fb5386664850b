class Mode {
    static boolean isSlow(int control) {
        return (control & 0x30) == 1;
    }
}
