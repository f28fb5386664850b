<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>it</groupId>
  <artifactId>site</artifactId>
  <version>1</version>
  <properties>
    <!-- No execution leaves module-info.java out, although this release has no modules. -->
    <maven.compiler.release>8</maven.compiler.release>
  </properties>
  <reporting>
    <excludeDefaults>true</excludeDefaults>
    <plugins>
      <plugin>
        <groupId>dev.bitlint</groupId>
        <artifactId>bitlint-maven-plugin</artifactId>
        <version>@project.version@</version>
      </plugin>
    </plugins>
  </reporting>
</project>
