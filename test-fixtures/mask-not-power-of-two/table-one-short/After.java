class Tables {
    private final String[] names = new String[16];

    String of(int header) {
        return names[header & 0x0F];
    }
}
