class Varint {
    static int groups(int number) {
        int rest = number << 1 ^ number >> 31;
        int count = 1;
        while ((rest & ~0x7F) != 0) {
            rest >>>= 7;
            count++;
        }
        return count;
    }
}
