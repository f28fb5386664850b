class Varints {
    static int size(int number) {
        int bytes = 1;
        while ((number & 0x7F) != 0) {
            number >>>= 7;
            bytes++;
        }
        return bytes;
    }
}
