class Mipmaps {
    static int levels(int edge) {
        return 32 - Integer.numberOfLeadingZeros(Math.max(edge, 0));
    }
}
