class Scaled {
    static long column(int tile, int zoom, int baseZoom) {
        return tile << baseZoom - zoom;
    }

    static long locale(int language, int version) {
        return language | version << 20;
    }
}
