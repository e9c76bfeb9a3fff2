<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.drover</groupId>
    <artifactId>drover-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>drover-jme</artifactId>
  <name>Drover for jMonkeyEngine</name>
  <description>Drover in a jMonkeyEngine game.</description>

  <dependencies>
    <dependency>
      <groupId>dev.drover</groupId>
      <artifactId>drover-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-core</artifactId>
      <version>${jme.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-desktop</artifactId>
      <version>${jme.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-terrain</artifactId>
      <version>${jme.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
