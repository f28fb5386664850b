class Broken {
    int unfinished = 1 <<
}
