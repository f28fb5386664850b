class Tables {
    private final String[] names = new String[15];

    String of(int header) {
        return names[header & 0x0F];
    }
}
