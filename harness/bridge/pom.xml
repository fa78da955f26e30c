<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.hqlcheck</groupId>
    <artifactId>hqlcheck-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>hqlcheck-bridge</artifactId>
  <description>Code that runs inside a Hive or Spark JVM, and the sample UDTFs</description>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <!-- The UDTFs travel as a jar within the jar: an engine sees them only after ADD JAR. -->
            <id>sample-udtfs</id>
            <phase>process-classes</phase>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.outputDirectory}/org/hqlcheck</outputDirectory>
              <finalName>sample</finalName>
              <classifier>udtfs</classifier>
              <includes>
                <include>org/hqlcheck/udtf/**</include>
              </includes>
            </configuration>
          </execution>
          <execution>
            <id>default-jar</id>
            <configuration>
              <excludes>
                <exclude>org/hqlcheck/udtf/**</exclude>
              </excludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
