class OnlyText {
    static String folder(String name) {
        int hash = Math.abs(name.hashCode());
        return String.valueOf(hash % 9973);
    }

    static String label(String name, StringBuilder log) {
        log.append(Math.abs(name.hashCode()) % 1000);
        return "job-" + Math.abs(name.hashCode()) % 1000;
    }
}
