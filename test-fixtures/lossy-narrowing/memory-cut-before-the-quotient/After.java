class Heap {
    static int kibibytes() {
        return (int) (Runtime.getRuntime().maxMemory() / 1024);
    }
}
