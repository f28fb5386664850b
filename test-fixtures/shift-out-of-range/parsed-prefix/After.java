class Route {
    static int mask(String length) {
        int prefix = Integer.parseInt(length);
        return prefix == 0 ? 0 : -1 << (32 - prefix);
    }
}
