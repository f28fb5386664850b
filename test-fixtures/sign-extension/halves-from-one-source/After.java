class Stamp {
    static long read(int[] words, int at) {
        return (long) words[at] << 32 | (words[at + 1] & 0xFFFFFFFFL);
    }
}
