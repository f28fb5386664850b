class Pixel {
    static int weight(int argb) {
        return (argb >>> 24) * (argb >> 16 & 0xFF);
    }
}
