class Shards {
    static int choose(String key, int shards) {
        return Math.floorMod(Math.abs(key.hashCode()), shards);
    }
}
