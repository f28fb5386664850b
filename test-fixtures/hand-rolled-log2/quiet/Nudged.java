class Nudged {
    static int[] table(int n) {
        return new int[2 + (int) (Math.log(n + 0.5) / Math.log(2))];
    }
}
