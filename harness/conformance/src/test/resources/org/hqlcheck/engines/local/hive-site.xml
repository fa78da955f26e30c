<?xml version="1.0" encoding="UTF-8"?>
<configuration xmlns:xi="http://www.w3.org/2001/XInclude">
  <xi:include href="bridge-site.xml"/>

  <property><name>hive.server2.thrift.bind.host</name><value>@ADDRESS@</value></property>
  <property><name>hive.server2.thrift.port</name><value>@PORT@</value></property>
  <property><name>hive.server2.webui.port</name><value>0</value></property>
  <property><name>hive.server2.max.start.attempts</name><value>1</value></property>
  <property><name>hive.execution.engine</name><value>tez</value></property>

  <!-- Back to what a server ships with -->
  <property><name>hive.server2.async.exec.threads</name><value>100</value></property>
  <property><name>hive.resultset.use.unique.column.names</name><value>true</value></property>
</configuration>
