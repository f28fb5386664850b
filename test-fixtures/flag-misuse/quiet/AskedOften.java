class AskedOften {
    static void print(int parts, StringBuilder out) {
        if (out.length() > 0) {
            if ((parts & 2) != 0) {
                out.append("contents");
            }
        }
        if ((parts & 2) != 0) {
            out.append("chapters");
        }
        if ((parts & 2) != 0) {
            out.append("index");
        }
        if ((parts & 8) != 0) {
            out.append("cover");
        }
    }
}
