class Transform {
    static int stages(int points) {
        return Integer.numberOfTrailingZeros(points);
    }
}
