<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>it</groupId>
  <artifactId>whole-build</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <!-- Not the parent, so it is cleaned after its modules. -->
  <modules>
    <module>parent</module>
    <module>plain</module>
    <module>extended</module>
  </modules>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
    </plugins>
  </build>
</project>
