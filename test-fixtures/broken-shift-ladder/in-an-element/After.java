class Words {
    static void load(byte[] in, int at, int[] words, int word) {
        words[word] = in[at] & 0xFF;
        words[word] |= (in[at + 1] & 0xFF) << 8;
        words[word] |= (in[at + 2] & 0xFF) << 16;
        words[word] |= (in[at + 3] & 0xFF) << 24;
    }
}
