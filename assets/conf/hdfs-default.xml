<?xml version="1.0" encoding="UTF-8"?>
<!-- Defaults for HDFS. Override them in hdfs-site.xml in HADOOP_CONF_DIR or DUALMR_CONF_DIR. -->
<configuration>
  <property>
    <name>dfs.namenode.http-address</name>
    <description>The host and port of the NameNode's HTTP server, through which hdfs:// paths are reached. Without it, port 9870 of the path's host.</description>
  </property>
  <property>
    <name>dfs.namenode.https-address</name>
    <description>The same when dfs.http.policy is HTTPS_ONLY. Without it, port 9871 of the path's host.</description>
  </property>
  <property>
    <name>dfs.http.policy</name>
    <description>HTTPS_ONLY makes hdfs:// paths use TLS.</description>
  </property>
  <property>
    <name>dfs.replication</name>
    <description>The number of copies of new files. Without it, the cluster's default.</description>
  </property>
  <property>
    <name>dfs.blocksize</name>
    <description>The block size of new files. Without it, the cluster's default.</description>
  </property>
  <property>
    <name>fs.permissions.umask-mode</name>
    <value>022</value>
    <description>The umask of new files and folders in HDFS. A folder's default ACL overrides it.</description>
  </property>
  <property>
    <name>dfs.webhdfs.socket.connect-timeout</name>
    <value>60s</value>
    <description>How long to wait for a connection to HDFS.</description>
  </property>
  <property>
    <name>dfs.webhdfs.socket.read-timeout</name>
    <value>60s</value>
    <description>How long to wait for HDFS to answer, or to take more data.</description>
  </property>
  <property>
    <name>dfs.http.client.retry.max.attempts</name>
    <value>10</value>
    <description>How often a request that is safe to repeat is tried again.</description>
  </property>
  <property>
    <name>dfs.http.client.failover.sleep.base.millis</name>
    <value>50</value>
    <description>The pause before the second retry. It doubles with each further one, up to 15 seconds.</description>
  </property>
</configuration>
