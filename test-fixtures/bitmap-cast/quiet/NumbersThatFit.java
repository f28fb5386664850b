class NumbersThatFit {
    static boolean has(int bits, int at) {
        return (bits >>> at & 1) != 0;
    }

    static boolean isSet(long register, int at) {
        return has((int) register, at);
    }
}
