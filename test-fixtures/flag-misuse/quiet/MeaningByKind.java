class MeaningByKind {
    static final int FILE_HIDDEN = 1;
    static final int FILE_PACKED = 2;
    static final int FOLDER_SHARED = 2;

    static boolean isSpecial(boolean isFile, int options) {
        if (isFile) {
            return (options & FILE_HIDDEN) != 0 || (options & FILE_PACKED) != 0;
        } else {
            return (options & FOLDER_SHARED) != 0;
        }
    }
}
