class MeantStores {
    static int firstSet(boolean[] options) {
        int found = 0;
        for (int i = 0; i < 8; i++) {
            if (options[i]) {
                found = 1 << i;
                break;
            }
        }
        return found;
    }

    static void identity(int[][] rows) {
        for (int i = 0; i < rows.length; i++) {
            rows[i][i >>> 5] = 1 << i;
        }
    }

    static int shifted(int value) {
        int low = value & 0xFF;
        low = low << 8;
        return low;
    }
}
