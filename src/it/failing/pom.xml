<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>it</groupId>
  <artifactId>failing</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>it</groupId>
      <artifactId>missing</artifactId>
      <version>1-SNAPSHOT</version>
    </dependency>
  </dependencies>
</project>
