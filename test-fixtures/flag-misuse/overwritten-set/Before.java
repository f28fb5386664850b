class Rows {
    static void copy(boolean[] from, boolean[] to) {
        int used = 0;
        for (int i = 0; i < 16; i++) {
            if (from[i]) {
                used = 1 << i;
            }
        }
        for (int i = 0; i < 16; i++) {
            to[i] = (used & 1 << i) != 0;
        }
    }
}
