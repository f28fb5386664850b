plugins {
    java
    id("dev.bitlint")
}

sourceSets.main { java.exclude("**/Template.java") }

bitlint {
    failOn = "note"
    disable = listOf("bit-precedence")
}
