class Recent {
    private final int[] seen = new int[64];

    void remember(int id) {
        seen[id & seen.length] = id;
    }
}
