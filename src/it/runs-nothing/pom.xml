<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>it</groupId>
  <artifactId>runs-nothing</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>it</groupId>
      <artifactId>library</artifactId>
      <version>1</version>
      <scope>system</scope>
      <systemPath>${project.basedir}/library.jar</systemPath>
    </dependency>
  </dependencies>
</project>
