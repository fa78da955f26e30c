<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.hqlcheck</groupId>
    <artifactId>hqlcheck-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>hqlcheck-cases</artifactId>
  <description>The corpus and its baselines</description>

  <build>
    <!-- A copy of the corpus inside the corpus would be found as more cases. -->
    <directory>${project.basedir}/../${build.folder}/cases</directory>
    <resources>
      <resource>
        <directory>${project.basedir}</directory>
        <targetPath>org/hqlcheck/cases</targetPath>
        <excludes>
          <exclude>pom.xml</exclude>
        </excludes>
      </resource>
    </resources>
  </build>
</project>
