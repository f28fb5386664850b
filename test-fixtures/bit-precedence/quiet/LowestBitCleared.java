class LowestBitCleared {
    static int sumOfPositions(int word) {
        int sum = 0;
        for (int rest = word; rest != 0; ) {
            int position = Integer.numberOfTrailingZeros(rest);
            sum += position;
            rest &= ~1 << position;
        }
        return sum;
    }
}
