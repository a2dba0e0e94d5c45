<?xml version="1.0" encoding="UTF-8"?>
<!-- Defaults for jobs. Override them in mapred-site.xml in DUALMR_CONF_DIR. -->
<configuration>
  <property>
    <name>mapreduce.job.name</name>
    <description>The name shown in progress reports.</description>
  </property>
  <property>
    <name>mapreduce.job.maps</name>
    <value>1</value>
    <description>The old API's hint for the number of splits. The new API ignores it.</description>
  </property>
  <property>
    <name>mapreduce.job.reduces</name>
    <value>1</value>
    <description>The number of reduce tasks. With 0, the mappers write the output.</description>
  </property>
  <property>
    <name>mapreduce.job.jar</name>
    <description>The module that exports the job's classes. With it, tasks run in parallel processes.</description>
  </property>
  <property>
    <name>mapreduce.job.counters.max</name>
    <value>10000</value>
    <description>The most counters that a job may have.</description>
  </property>
  <property>
    <name>mapreduce.input.fileinputformat.inputdir</name>
    <description>The input paths and patterns, separated by commas.</description>
  </property>
  <property>
    <name>mapreduce.input.fileinputformat.input.dir.recursive</name>
    <value>false</value>
    <description>Whether to read folders inside input folders.</description>
  </property>
  <property>
    <name>mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs</name>
    <value>false</value>
    <description>Whether to pass over folders inside input folders instead of refusing them.</description>
  </property>
  <property>
    <name>mapreduce.input.fileinputformat.split.minsize</name>
    <value>0</value>
    <description>The smallest split size, in bytes.</description>
  </property>
  <property>
    <name>mapreduce.input.fileinputformat.split.maxsize</name>
    <description>The largest split size, in bytes. The old API's FileInputFormat ignores it.</description>
  </property>
  <property>
    <name>mapreduce.input.pathFilter.class</name>
    <description>A PathFilter that chooses among the input files.</description>
  </property>
  <property>
    <name>mapreduce.input.keyvaluelinerecordreader.key.value.separator</name>
    <description>What ends the key in KeyValueTextInputFormat. A tab if unset.</description>
  </property>
  <property>
    <name>mapreduce.input.linerecordreader.line.maxlength</name>
    <description>Lines of this many bytes or more, terminator included, are dropped and counted.</description>
  </property>
  <property>
    <name>textinputformat.record.delimiter</name>
    <description>What ends a record in TextInputFormat. LF, CR or CRLF if unset.</description>
  </property>
  <property>
    <name>mapreduce.output.fileoutputformat.outputdir</name>
    <description>The output folder, which must not exist yet.</description>
  </property>
  <property>
    <name>mapreduce.output.basename</name>
    <description>What the new API's output files start with, in place of "part".</description>
  </property>
  <property>
    <name>mapreduce.output.textoutputformat.separator</name>
    <description>What TextOutputFormat writes between key and value. A tab if unset.</description>
  </property>
  <property>
    <name>mapreduce.fileoutputcommitter.marksuccessfuljobs</name>
    <value>true</value>
    <description>Whether a finished output folder gets an empty _SUCCESS file.</description>
  </property>
  <property>
    <name>mapreduce.task.io.sort.mb</name>
    <value>48</value>
    <description>The megabytes of map output that a task buffers before it sorts and spills them. Fractions are allowed.</description>
  </property>
  <property>
    <name>mapreduce.task.io.sort.factor</name>
    <value>256</value>
    <description>The most sorted runs that a reduce task merges at once.</description>
  </property>
  <property>
    <name>mapreduce.map.maxattempts</name>
    <value>4</value>
    <description>How often a map task may be tried.</description>
  </property>
  <property>
    <name>mapreduce.reduce.maxattempts</name>
    <value>4</value>
    <description>How often a reduce task may be tried.</description>
  </property>
  <property>
    <name>mapreduce.cluster.local.dir</name>
    <description>The folder for spills and other scratch files. The system's temporary folder if unset.</description>
  </property>
  <property>
    <name>dualmr.engine</name>
    <description>Where tasks run: thread or process. If unset, processes when the job has a module and its files are not in memory.</description>
  </property>
  <property>
    <name>dualmr.task.slots</name>
    <description>How many tasks run at once in processes. One per core if unset.</description>
  </property>
  <property>
    <name>dualmr.combine.passes</name>
    <value>1</value>
    <description>How often the combiner is applied to each spill. A correct job gives the same result for any number.</description>
  </property>
  <property>
    <name>dualmr.quiet</name>
    <value>false</value>
    <description>Whether to leave out progress and counters. Failures and warnings are still shown.</description>
  </property>
</configuration>
