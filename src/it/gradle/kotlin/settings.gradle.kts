pluginManagement {
    repositories { mavenLocal() }
    plugins { id("dev.bitlint") version providers.gradleProperty("pluginVersion").get() }
}
