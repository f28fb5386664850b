class Transform {
    int passes(int points) {
        return 2 * order(points);
    }

    int order(int points) {
        return 31 - Integer.numberOfLeadingZeros(points);
    }
}
