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
    <name>fs.trash.interval</name>
    <value>0</value>
    <description>If it is above 0, dualmr fs -rm moves files to the user's .Trash folder. dualmr never empties that.</description>
  </property>
  <property>
    <name>fs.s3a.endpoint</name>
    <description>The host or URL of an S3 store other than AWS. The default is AWS_ENDPOINT_URL_S3 or AWS_ENDPOINT_URL, or else AWS. Each fs.s3a.NAME can be set for one bucket, as fs.s3a.bucket.BUCKET.NAME.</description>
  </property>
  <property>
    <name>fs.s3a.endpoint.region</name>
    <description>The region to sign for. The default is the endpoint's, AWS_REGION, AWS_DEFAULT_REGION or us-east-1. A bucket that names another is followed there.</description>
  </property>
  <property>
    <name>fs.s3a.path.style.access</name>
    <value>false</value>
    <description>Whether the bucket goes in the URL's path, and not in its host. It always does for an IP address, localhost, and a bucket with dots in its name.</description>
  </property>
  <property>
    <name>fs.s3a.connection.ssl.enabled</name>
    <value>true</value>
    <description>Whether an endpoint without a scheme is HTTPS.</description>
  </property>
  <property>
    <name>fs.s3a.access.key</name>
    <description>The access key of S3. It is never shown or stored.</description>
  </property>
  <property>
    <name>fs.s3a.secret.key</name>
    <description>The secret key of S3. It is never shown or stored.</description>
  </property>
  <property>
    <name>fs.s3a.session.token</name>
    <description>The token of temporary keys. It is never shown or stored.</description>
  </property>
  <property>
    <name>fs.s3a.aws.credentials.provider</name>
    <description>Where to look for credentials, by the names of Hadoop's and AWS's provider classes. The default is these properties, the environment, and then the rest of AWS's chain.</description>
  </property>
  <property>
    <name>fs.s3a.encryption.algorithm</name>
    <description>How the store encrypts new objects: AES256, SSE-KMS, DSSE-KMS or SSE-C.</description>
  </property>
  <property>
    <name>fs.s3a.encryption.key</name>
    <description>The id of a KMS key, or for SSE-C the key in Base64. It is never shown or stored.</description>
  </property>
  <property>
    <name>fs.s3a.server-side-encryption-algorithm</name>
    <description>The older name of fs.s3a.encryption.algorithm.</description>
  </property>
  <property>
    <name>fs.s3a.server-side-encryption.key</name>
    <description>The older name of fs.s3a.encryption.key.</description>
  </property>
  <property>
    <name>fs.s3a.acl.default</name>
    <description>The canned ACL of new objects, such as BucketOwnerFullControl.</description>
  </property>
  <property>
    <name>fs.s3a.create.storage.class</name>
    <description>The storage class of new objects, such as intelligent_tiering.</description>
  </property>
  <property>
    <name>fs.s3a.create.conditional.enabled</name>
    <value>true</value>
    <description>Whether the store is asked to refuse a write whose name has been taken meanwhile.</description>
  </property>
  <property>
    <name>fs.s3a.requester.pays.enabled</name>
    <value>false</value>
    <description>Whether requests accept the charges of a requester-pays bucket.</description>
  </property>
  <property>
    <name>fs.s3a.block.size</name>
    <value>32M</value>
    <description>The block size of S3 objects, and so the usual size of a split.</description>
  </property>
  <property>
    <name>fs.s3a.multipart.size</name>
    <value>16M</value>
    <description>The size of an upload's parts, from 5M to 1G. Each open upload holds one in memory.</description>
  </property>
  <property>
    <name>fs.s3a.multipart.threshold</name>
    <value>128M</value>
    <description>A longer object is copied in parts when it is renamed.</description>
  </property>
  <property>
    <name>fs.s3a.paging.maximum</name>
    <value>1000</value>
    <description>The keys that one request of a listing asks for.</description>
  </property>
  <property>
    <name>fs.s3a.attempts.maximum</name>
    <value>7</value>
    <description>How often a request is tried, if its failure may pass. An endpoint that has never answered gets two tries.</description>
  </property>
  <property>
    <name>fs.s3a.retry.interval</name>
    <value>500ms</value>
    <description>The longest pause before a request's second try. It doubles each time, up to 15 s.</description>
  </property>
  <property>
    <name>fs.s3a.connection.establish.timeout</name>
    <value>30s</value>
    <description>How long to wait for a connection to S3.</description>
  </property>
  <property>
    <name>fs.s3a.connection.timeout</name>
    <value>200s</value>
    <description>How long S3 may be silent within a request.</description>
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
