<?xml version="1.0" encoding="UTF-8"?>
<!-- Defaults for HDFS. Override them in hdfs-site.xml in DUALMR_CONF_DIR. -->
<configuration>
  <property>
    <name>dfs.namenode.http-address</name>
    <description>The host and port of the NameNode's HTTP server, through which hdfs:// paths are reached.</description>
  </property>
</configuration>
