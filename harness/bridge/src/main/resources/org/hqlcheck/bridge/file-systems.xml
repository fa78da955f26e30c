<?xml version="1.0" encoding="UTF-8"?>
<!-- Read by every Hadoop configuration in the JVM. -->
<configuration>
  <!-- The real disk -->
  <property><name>fs.file.impl</name><value>org.hqlcheck.bridge.files.GuardedFileSystem</value></property>
  <property><name>fs.AbstractFileSystem.file.impl</name><value>org.hqlcheck.bridge.files.GuardedFileSystem$ForFileContext</value></property>
  <property><name>hadoop.tmp.dir</name><value>${hqlcheck.scratch}/tmp/hadoop</value></property>

  <!-- Everything else lies in the scratch folder -->
  <property><name>fs.defaultFS</name><value>scratch:///</value></property>
  <property><name>fs.scratch.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.hdfs.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.webhdfs.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.swebhdfs.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.viewfs.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.s3.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.s3a.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.s3n.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.gs.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.abfs.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.abfss.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.adl.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.wasb.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.wasbs.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.oss.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.cosn.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.obs.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.ofs.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.o3fs.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.ftp.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
  <property><name>fs.sftp.impl</name><value>org.hqlcheck.bridge.files.ScratchFileSystem</value></property>
</configuration>
