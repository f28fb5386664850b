class Quotients {
    static int slot(int address, int page, int cell) {
        return address >>> Integer.numberOfTrailingZeros(page / cell);
    }

    static int checked(int address, int whole, int parts) {
        if (parts < 1 || Integer.bitCount(parts) != 1 || whole < parts || (whole & whole - 1) != 0) {
            throw new IllegalArgumentException();
        }
        return address >>> Integer.numberOfTrailingZeros(whole / parts);
    }

    static double filterBits(int items, double errors) {
        return Math.ceil(-items * Math.log(errors) / (Math.log(2) * Math.log(2)));
    }

    static int spareBits(int largest) {
        if (largest == 0) {
            return 0;
        }
        int spare = 0;
        while (largest <= 0x7FFFFFF) {
            largest <<= 1;
            spare++;
        }
        return spare;
    }
}
