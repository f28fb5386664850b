class Overlap {
    static boolean meets(long first, long second) {
        return (first & second) != 0;
    }
}
