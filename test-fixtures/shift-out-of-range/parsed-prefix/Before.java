class Route {
    static int mask(String length) {
        int prefix = Integer.parseInt(length);
        return -1 << (32 - prefix);
    }
}
