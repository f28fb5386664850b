class Stack {
    static void locate(long[] starts, long base, int width, int height) {
        for (int i = 0; i < starts.length; i++) {
            starts[i] = base + width * height * i;
        }
    }
}
