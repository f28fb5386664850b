class Shards {
    static int choose(String key, int shards) {
        return Math.abs(key.hashCode()) % shards;
    }
}
