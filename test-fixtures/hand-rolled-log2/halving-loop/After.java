class Mipmaps {
    static int levels(int edge) {
        return edge < 0 ? 0 : 32 - Integer.numberOfLeadingZeros(edge);
    }
}
