class TwoCauses {
    static int changes(boolean moved, int width, int height) {
        int changes = 0;
        if (moved) {
            changes |= 1;
        }
        if (width > 0 && width != 80) {
            changes |= 2;
        }
        if (height > 0 && height != 24) {
            changes |= 2;
        }
        return changes;
    }
}
