class Mipmaps {
    static int levels(int edge) {
        int levels = 0;
        for (int rest = edge; rest > 0; rest /= 2) {
            levels++;
        }
        return levels;
    }
}
