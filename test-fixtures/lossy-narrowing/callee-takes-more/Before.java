class Ports {
    int port;

    final void bind(int number) {
        if (number < 0 || number > 65535) {
            throw new IllegalArgumentException("no port");
        }
        port = number;
    }

    void configure(int wanted) {
        bind((byte) wanted);
    }
}
