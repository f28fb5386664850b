class Alignment {
    static int exponent(int boundary) {
        int exponent = 0;
        while (1 << exponent != boundary) {
            exponent++;
        }
        return exponent;
    }

    static int height(int nodes, int sofar) {
        return nodes <= 1 ? sofar : height(nodes >> 1, sofar + 1);
    }
}
