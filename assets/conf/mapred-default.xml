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
    <description>The folder for spills and other scratch files: the first of a list that can be written. The system's temporary folder if unset, or if a file names only folders that cannot.</description>
  </property>
  <property>
    <name>dualmr.engine</name>
    <description>Where tasks run: thread, process or spark. If unset, processes when the job has a module and its files are not in memory.</description>
  </property>
  <property>
    <name>dualmr.task.slots</name>
    <description>How many tasks run at once in processes. One per core if unset. A slot without a task sorts for the map tasks.</description>
  </property>
  <property>
    <name>dualmr.combine.passes</name>
    <value>1</value>
    <description>How often the combiner is applied to each spill; 0 leaves it out. A correct job gives the same result for any number.</description>
  </property>
  <property>
    <name>dualmr.output.overwrite</name>
    <value>false</value>
    <description>Whether a job that has succeeded replaces the output of an earlier run, as with dualmr run --overwrite.</description>
  </property>
  <property>
    <name>dualmr.quiet</name>
    <value>false</value>
    <description>Whether to leave out progress and counters. Failures and warnings are still shown.</description>
  </property>
  <property>
    <name>mapreduce.task.timeout</name>
    <value>600000</value>
    <description>The milliseconds that a task process may go without reading, writing or reporting before it is killed. 0 means no limit.</description>
  </property>
  <property>
    <name>mapreduce.map.speculative</name>
    <value>true</value>
    <description>Whether a map task that lags far behind gets a second attempt beside it.</description>
  </property>
  <property>
    <name>mapreduce.reduce.speculative</name>
    <value>true</value>
    <description>Whether a reduce task that lags far behind gets a second attempt beside it.</description>
  </property>
  <property>
    <name>dualmr.speculative.min.millis</name>
    <value>3000</value>
    <description>How long a task must have run before it can get such a twin.</description>
  </property>
  <property>
    <name>dualmr.values.reversed</name>
    <value>false</value>
    <description>Whether reducers get each key's values last to first, to test a job. A key's values are then held in memory.</description>
  </property>
  <property>
    <name>dualmr.trace.tasks</name>
    <value>0</value>
    <description>How many map tasks, and how many reduce tasks, keep a sample of their work. dualmr run --trace sets it.</description>
  </property>
  <property>
    <name>dualmr.trace.records</name>
    <value>50</value>
    <description>How many records or groups a traced task keeps, or -1 for all.</description>
  </property>
  <property>
    <name>dualmr.trace.secrets</name>
    <description>Properties whose values are kept out of a trace, separated by commas, besides those whose names tell that they are secret.</description>
  </property>
  <property>
    <name>mapred.input.format.class</name>
    <description>The input format, as JobConf sets it.</description>
  </property>
  <property>
    <name>mapred.mapper.class</name>
    <description>The mapper, as JobConf sets it.</description>
  </property>
  <property>
    <name>mapred.map.runner.class</name>
    <description>The MapRunnable that drives an old-API mapper.</description>
  </property>
  <property>
    <name>mapred.combiner.class</name>
    <description>The combiner, as JobConf sets it.</description>
  </property>
  <property>
    <name>mapred.partitioner.class</name>
    <description>The partitioner, as JobConf sets it.</description>
  </property>
  <property>
    <name>mapred.reducer.class</name>
    <description>The reducer, as JobConf sets it.</description>
  </property>
  <property>
    <name>mapred.output.format.class</name>
    <description>The output format, as JobConf sets it.</description>
  </property>
  <property>
    <name>mapred.output.committer.class</name>
    <description>The committer that goes with an old-API output format.</description>
  </property>
  <property>
    <name>mapreduce.job.inputformat.class</name>
    <description>The input format, as Job sets it.</description>
  </property>
  <property>
    <name>mapreduce.job.map.class</name>
    <description>The mapper, as Job sets it.</description>
  </property>
  <property>
    <name>mapreduce.job.combine.class</name>
    <description>The combiner, as Job sets it.</description>
  </property>
  <property>
    <name>mapreduce.job.partitioner.class</name>
    <description>The partitioner, as Job sets it.</description>
  </property>
  <property>
    <name>mapreduce.job.reduce.class</name>
    <description>The reducer, as Job sets it.</description>
  </property>
  <property>
    <name>mapreduce.job.outputformat.class</name>
    <description>The output format, as Job sets it.</description>
  </property>
  <property>
    <name>mapreduce.job.output.key.class</name>
    <description>The class of the keys that the job writes. LongWritable if unset.</description>
  </property>
  <property>
    <name>mapreduce.job.output.value.class</name>
    <description>The class of the values that the job writes. Text if unset.</description>
  </property>
  <property>
    <name>mapreduce.map.output.key.class</name>
    <description>The class of the keys that the mapper emits. The job's if unset.</description>
  </property>
  <property>
    <name>mapreduce.map.output.value.class</name>
    <description>The class of the values that the mapper emits. The job's if unset.</description>
  </property>
  <property>
    <name>mapreduce.job.output.key.comparator.class</name>
    <description>The order in which keys reach the reducer.</description>
  </property>
  <property>
    <name>mapreduce.job.output.group.comparator.class</name>
    <description>What decides which neighbouring keys share a call of the reducer.</description>
  </property>
  <property>
    <name>mapreduce.job.combiner.group.comparator.class</name>
    <description>What decides which neighbouring keys share a call of the combiner.</description>
  </property>
  <property>
    <name>mapreduce.job.id</name>
    <description>The job's id. Submission sets it.</description>
  </property>
  <property>
    <name>mapreduce.task.id</name>
    <description>The task's id. It is set in each task.</description>
  </property>
  <property>
    <name>mapreduce.task.attempt.id</name>
    <description>The attempt's id. It is set in each task.</description>
  </property>
  <property>
    <name>mapreduce.task.partition</name>
    <description>The task's number. It is set in each task.</description>
  </property>
  <property>
    <name>mapreduce.task.ismap</name>
    <description>Whether the task is a map task. It is set in each task.</description>
  </property>
  <property>
    <name>mapreduce.task.output.dir</name>
    <description>In a task, the attempt's own folder on the old API, and the job's output folder on the new.</description>
  </property>
  <property>
    <name>mapreduce.map.input.file</name>
    <description>The file that an old-API mapper is reading. On the new API, ask the split.</description>
  </property>
  <property>
    <name>mapreduce.map.input.start</name>
    <description>Where an old-API mapper's split starts.</description>
  </property>
  <property>
    <name>mapreduce.map.input.length</name>
    <description>The length of an old-API mapper's split.</description>
  </property>
  <property>
    <name>mapreduce.output.fileoutputformat.compress</name>
    <value>false</value>
    <description>Whether output files are compressed.</description>
  </property>
  <property>
    <name>mapreduce.output.fileoutputformat.compress.codec</name>
    <description>The codec of compressed output. DefaultCodec if unset.</description>
  </property>
  <property>
    <name>mapreduce.output.fileoutputformat.compress.type</name>
    <value>RECORD</value>
    <description>What SequenceFile output compresses: NONE, RECORD or BLOCK.</description>
  </property>
  <property>
    <name>mapreduce.input.lineinputformat.linespermap</name>
    <value>1</value>
    <description>The lines in each split of NLineInputFormat.</description>
  </property>
  <property>
    <name>fixedlengthinputformat.record.length</name>
    <description>The bytes in each record of FixedLengthInputFormat.</description>
  </property>
  <property>
    <name>mapreduce.join.expr</name>
    <description>What CompositeInputFormat joins, and how. Its compose method writes such text.</description>
  </property>
  <property>
    <name>mapreduce.join.keycomparator</name>
    <description>The comparator by which a join's sources are sorted. Without it, their keys' own order.</description>
  </property>
  <property>
    <name>dualmr.join.check.partitions</name>
    <value>true</value>
    <description>Whether a join fails on finding a key in different partitions of two sources.</description>
  </property>
  <property>
    <name>mapreduce.input.sequencefileinputfilter.class</name>
    <description>The filter of SequenceFileInputFilter. Without it, PercentFilter.</description>
  </property>
  <property>
    <name>mapreduce.input.sequencefileinputfilter.frequency</name>
    <description>One in how many records PercentFilter and MD5Filter pass. Without it, 10.</description>
  </property>
  <property>
    <name>mapreduce.input.sequencefileinputfilter.regex</name>
    <description>The pattern that RegexFilter wants the whole key to match.</description>
  </property>
  <property>
    <name>mapreduce.output.seqbinaryoutputformat.key.class</name>
    <description>The class of the keys whose bytes SequenceFileAsBinaryOutputFormat is given. Without it, the job's output key class.</description>
  </property>
  <property>
    <name>mapreduce.output.seqbinaryoutputformat.value.class</name>
    <description>The same for the values.</description>
  </property>
  <property>
    <name>mapreduce.partition.binarypartitioner.left.offset</name>
    <description>The first byte of a key that BinaryPartitioner hashes; a negative one counts from the end. Without it, 0.</description>
  </property>
  <property>
    <name>mapreduce.partition.binarypartitioner.right.offset</name>
    <description>The last such byte. Without it, -1.</description>
  </property>
  <property>
    <name>stream.recordreader.class</name>
    <description>StreamXmlRecordReader, for StreamInputFormat to read XML and not lines. Streaming's -inputreader sets it.</description>
  </property>
  <property>
    <name>stream.recordreader.begin</name>
    <description>The text that starts a record of StreamXmlRecordReader.</description>
  </property>
  <property>
    <name>stream.recordreader.end</name>
    <description>The text that ends one.</description>
  </property>
  <property>
    <name>stream.recordreader.slowmatch</name>
    <description>Whether those two are regular expressions, which do not match inside CDATA. Files are then not split.</description>
  </property>
  <property>
    <name>mapreduce.input.multipleinputs.dir.formats</name>
    <description>Each input path with its format. MultipleInputs sets it.</description>
  </property>
  <property>
    <name>mapreduce.input.multipleinputs.dir.mappers</name>
    <description>Each input path with its mapper. MultipleInputs sets it.</description>
  </property>
  <property>
    <name>mapreduce.multipleoutputs</name>
    <description>The named outputs, separated by spaces. MultipleOutputs sets it, on both APIs.</description>
  </property>
  <property>
    <name>mapreduce.multipleoutputs.counters</name>
    <value>false</value>
    <description>Whether MultipleOutputs counts the records of each output.</description>
  </property>
  <property>
    <name>mapreduce.output.lazyoutputformat.outputformat</name>
    <description>The format that LazyOutputFormat wraps.</description>
  </property>
  <property>
    <name>mapred.outputformat.numOfTrailingLegs</name>
    <value>0</value>
    <description>How many trailing components of the input file's path MultipleOutputFormat uses as the output name.</description>
  </property>
  <property>
    <name>mapreduce.job.cache.files</name>
    <description>The files that appear in each task's working directory, each as a path or path#alias.</description>
  </property>
  <property>
    <name>mapreduce.job.cache.archives</name>
    <description>The archives that are unpacked in each task's working directory.</description>
  </property>
  <property>
    <name>mapreduce.job.cache.local.files</name>
    <description>Where a task finds its cache files. It is set in each task.</description>
  </property>
  <property>
    <name>mapreduce.job.cache.local.archives</name>
    <description>Where a task finds its unpacked archives. It is set in each task.</description>
  </property>
  <property>
    <name>mapreduce.mapper.regex</name>
    <description>The pattern of RegexMapper, in Java's dialect.</description>
  </property>
  <property>
    <name>mapreduce.mapper.regexmapper..group</name>
    <description>The group of each match that RegexMapper emits. The whole match if unset.</description>
  </property>
  <property>
    <name>mapreduce.mapper.multithreadedmapper.mapclass</name>
    <description>The mapper that MultithreadedMapper runs.</description>
  </property>
  <property>
    <name>mapreduce.mapper.multithreadedmapper.threads</name>
    <description>How many async calls MultithreadedMapper lets overlap.</description>
  </property>
  <property>
    <name>mapred.map.multithreadedrunner.threads</name>
    <description>How many async calls MultithreadedMapRunner lets overlap.</description>
  </property>
  <property>
    <name>mapreduce.fieldsel.data.field.separator</name>
    <description>What separates fields for field selection. A tab if unset.</description>
  </property>
  <property>
    <name>mapreduce.fieldsel.map.output.key.value.fields.spec</name>
    <description>The fields that the mapper selects, as key fields, a colon and value fields.</description>
  </property>
  <property>
    <name>mapreduce.fieldsel.reduce.output.key.value.fields.spec</name>
    <description>The fields that the reducer selects, in the same form.</description>
  </property>
  <property>
    <name>mapreduce.map.output.key.field.separator</name>
    <description>What separates the fields of a key for KeyFieldBasedComparator and KeyFieldBasedPartitioner. A tab if unset.</description>
  </property>
  <property>
    <name>mapreduce.partition.keycomparator.options</name>
    <description>The keys of KeyFieldBasedComparator, such as -k2,2nr.</description>
  </property>
  <property>
    <name>mapreduce.partition.keypartitioner.options</name>
    <description>The keys of KeyFieldBasedPartitioner, such as -k1,1.</description>
  </property>
  <property>
    <name>num.key.fields.for.partition</name>
    <description>How many leading fields KeyFieldBasedPartitioner hashes, in place of its options.</description>
  </property>
  <property>
    <name>mapreduce.totalorderpartitioner.path</name>
    <description>The partition file of TotalOrderPartitioner. _partition.lst if unset.</description>
  </property>
  <property>
    <name>mapreduce.jobcontrol.createdir.ifnotexist</name>
    <description>Whether JobControl creates a job's missing input folders.</description>
  </property>
  <property>
    <name>avro.input.schema</name>
    <description>The schema that the old API's Avro input is read as. Each file's own if unset.</description>
  </property>
  <property>
    <name>avro.map.output.schema</name>
    <description>The schema of an AvroMapper's output, which with reducers is that of a Pair.</description>
  </property>
  <property>
    <name>avro.output.schema</name>
    <description>The schema of AvroOutputFormat's records.</description>
  </property>
  <property>
    <name>avro.mapper</name>
    <description>The AvroMapper.</description>
  </property>
  <property>
    <name>avro.combiner</name>
    <description>The AvroReducer that combines.</description>
  </property>
  <property>
    <name>avro.reducer</name>
    <description>The AvroReducer.</description>
  </property>
  <property>
    <name>avro.schema.input.key</name>
    <description>The schema that the new API's Avro input keys are read as. Each file's own if unset.</description>
  </property>
  <property>
    <name>avro.schema.output.key</name>
    <description>The schema of the new API's Avro output keys.</description>
  </property>
  <property>
    <name>avro.serialization.key.writer.schema</name>
    <description>The schema of map output keys that are Avro's.</description>
  </property>
  <property>
    <name>avro.serialization.key.reader.schema</name>
    <description>The schema that reducers read those keys as, if it is another.</description>
  </property>
  <property>
    <name>avro.schema.input.value</name>
    <description>The schema that the new API's Avro input values are read as. Each file's own if unset.</description>
  </property>
  <property>
    <name>avro.schema.output.value</name>
    <description>The schema of the new API's Avro output values.</description>
  </property>
  <property>
    <name>avro.serialization.value.writer.schema</name>
    <description>The schema of map output values that are Avro's.</description>
  </property>
  <property>
    <name>avro.serialization.value.reader.schema</name>
    <description>The schema that reducers read those values as, if it is another.</description>
  </property>
  <property>
    <name>avro.serialization.data.model</name>
    <description>GenericData or ReflectData of dualmr/java, which give ported jobs Java's objects. Plain values if unset.</description>
  </property>
  <property>
    <name>avro.output.codec</name>
    <description>null, deflate, snappy, zstandard or bzip2. If unset, what FileOutputFormat's codec stands for.</description>
  </property>
  <property>
    <name>avro.mapred.deflate.level</name>
    <description>The level of Avro's deflate. 6 if unset.</description>
  </property>
  <property>
    <name>avro.mapred.zstd.level</name>
    <description>The level of Avro's zstandard. 3 if unset.</description>
  </property>
  <property>
    <name>avro.mapred.sync.interval</name>
    <description>The plain bytes at which an Avro block ends. 64000 if unset.</description>
  </property>
  <property>
    <name>avro.mapred.ignore.inputs.without.extension</name>
    <description>Whether the old API's Avro formats read only the files whose names end in .avro. False if unset.</description>
  </property>
  <property>
    <name>dualmr.parquet.columns</name>
    <description>The Parquet columns to read, with commas between them or as a JSON list. All if unset.</description>
  </property>
  <property>
    <name>dualmr.parquet.binary.as.string</name>
    <value>false</value>
    <description>Whether Parquet's bytes without an annotation are read as strings.</description>
  </property>
  <property>
    <name>parquet.read.schema</name>
    <description>The Parquet columns to read, as a message type.</description>
  </property>
  <property>
    <name>parquet.avro.projection</name>
    <description>The Parquet columns to read, as an Avro schema.</description>
  </property>
  <property>
    <name>parquet.avro.read.schema</name>
    <description>The Avro schema whose fields Parquet's rows are given.</description>
  </property>
  <property>
    <name>parquet.example.schema</name>
    <description>The schema of Parquet output, as a message type.</description>
  </property>
  <property>
    <name>parquet.avro.schema</name>
    <description>The schema of Parquet output, as an Avro schema.</description>
  </property>
  <property>
    <name>parquet.compression</name>
    <description>UNCOMPRESSED, SNAPPY, GZIP, ZSTD, LZ4_RAW, LZ4 or BROTLI. If unset, what FileOutputFormat's codec stands for.</description>
  </property>
  <property>
    <name>parquet.compression.codec.zstd.level</name>
    <description>The level of Parquet's ZSTD. 3 if unset.</description>
  </property>
  <property>
    <name>compression.brotli.quality</name>
    <description>The level of Parquet's BROTLI. 4 if unset.</description>
  </property>
  <property>
    <name>parquet.block.size</name>
    <description>The compressed bytes at which a row group ends. 32 MB if unset.</description>
  </property>
  <property>
    <name>parquet.page.size</name>
    <description>The plain bytes at which a page ends. 1 MB if unset.</description>
  </property>
  <property>
    <name>parquet.dictionary.page.size</name>
    <description>The bytes at which a column gives up its dictionary. 1 MB if unset.</description>
  </property>
  <property>
    <name>parquet.enable.dictionary</name>
    <description>Whether Parquet's columns have dictionaries. True if unset.</description>
  </property>
  <property>
    <name>dualmr.spark.node</name>
    <value>node</value>
    <description>The command that starts Node on Spark's workers.</description>
  </property>
  <property>
    <name>dualmr.spark.driver.port</name>
    <value>0</value>
    <description>The port on which the driver hears from attempts on Spark. 0 takes any free one; if another is taken, the next 16 are tried.</description>
  </property>
  <property>
    <name>dualmr.spark.verbose</name>
    <value>false</value>
    <description>Whether to show Spark's own log on stderr.</description>
  </property>
</configuration>
