<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>parallel-modules</artifactId>
    <version>1-SNAPSHOT</version>
  </parent>
  <artifactId>app</artifactId>
  <dependencies>
    <dependency>
      <groupId>it</groupId>
      <artifactId>core</artifactId>
      <version>1-SNAPSHOT</version>
    </dependency>
  </dependencies>
</project>
