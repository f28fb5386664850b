class Parity {
    static int fold(int word) {
        int sum = 0;
        while (word != 0) {
            sum += word & 0xF;
            word >>>= 4;
        }
        return sum;
    }
}
