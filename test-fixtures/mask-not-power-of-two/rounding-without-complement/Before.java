class Layouts {
    static int place(int end, int alignment) {
        return (end + alignment - 1) & (alignment - 1);
    }
}
