<?xml version="1.0" encoding="UTF-8"?>
<!-- Defaults for files and text. Override them in core-site.xml in DUALMR_CONF_DIR. -->
<configuration>
  <property>
    <name>fs.defaultFS</name>
    <value>file:///</value>
    <description>The file system of paths that name no scheme.</description>
  </property>
  <property>
    <name>fs.local.block.size</name>
    <value>33554432</value>
    <description>The block size of local files, and so the usual size of a split.</description>
  </property>
  <property>
    <name>hadoop.tmp.dir</name>
    <value>/tmp/hadoop-${user.name}</value>
    <description>A folder that site files refer to, as in mapreduce.cluster.local.dir.</description>
  </property>
  <property>
    <name>dualmr.input.encoding</name>
    <description>The encoding of text input, such as gbk or windows-1252. Input is turned into UTF-8 as it is read. A byte order mark overrides it.</description>
  </property>
  <property>
    <name>dualmr.csv.separator</name>
    <description>The character between the fields of CSV input, or "tab". By default a file shows its own.</description>
  </property>
  <property>
    <name>dualmr.csv.output.separator</name>
    <description>The character between the fields of CSV output, or "tab". By default a comma.</description>
  </property>
  <property>
    <name>dualmr.csv.skip.lines</name>
    <description>How many lines come before the header of CSV input. By default a title is recognised.</description>
  </property>
  <property>
    <name>dualmr.csv.columns</name>
    <description>Names separated by commas: the columns of CSV input that has no header.</description>
  </property>
  <property>
    <name>dualmr.csv.output.columns</name>
    <description>Names separated by commas: the columns of CSV output. By default those of the first record of each file.</description>
  </property>
  <property>
    <name>dualmr.csv.row.maxlength</name>
    <description>How many bytes a CSV row with line breaks in it may have, by default 4194304. A task looks back as far to find its first row.</description>
  </property>
  <property>
    <name>dualmr.text.malformed</name>
    <value>fail</value>
    <description>What decoding a Text does with bytes that are not UTF-8: fail the task, or replace them with U+FFFD as Hadoop does, and count them.</description>
  </property>
  <property>
    <name>io.compression.codecs</name>
    <description>Codec classes of your own, separated by commas. They are tried before the built-in ones. A Java codec that dualmr lacks is an error only for a file that needs it.</description>
  </property>
  <property>
    <name>io.compression.codec.zstd.level</name>
    <description>How hard ZStandardCodec compresses, from 1 to 22. The default is 3.</description>
  </property>
  <property>
    <name>io.seqfile.compression.type</name>
    <value>RECORD</value>
    <description>What SequenceFile.createWriter compresses unless told: NONE, RECORD or BLOCK.</description>
  </property>
  <property>
    <name>io.map.index.interval</name>
    <value>128</value>
    <description>The records between two keys of a MapFile's index.</description>
  </property>
  <property>
    <name>io.map.index.skip</name>
    <value>0</value>
    <description>How many keys of a MapFile's index a reader leaves out for each that it holds in memory.</description>
  </property>
  <property>
    <name>io.seqfile.compress.blocksize</name>
    <value>1000000</value>
    <description>The bytes of keys and values in a compressed SequenceFile block.</description>
  </property>
</configuration>
