<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>parallel-modules</artifactId>
    <version>1-SNAPSHOT</version>
  </parent>
  <artifactId>core</artifactId>
</project>
