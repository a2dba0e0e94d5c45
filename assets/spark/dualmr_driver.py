"""The Spark driver of one dualmr program. It turns each job that Node sends into a Spark job.

Node starts it through spark-submit and names a Unix socket, over which each side writes one JSON object a line.
The messages are described in src/runtime/engines/spark/protocol.ts.
"""

import json
import socket
import sys
import threading
import zipfile
from pathlib import Path

sys.dont_write_bytecode = True

import dualmr_worker
from pyspark import RDD, SparkConf, SparkContext
from pyspark.serializers import NoOpSerializer, UTF8Deserializer

PYTHON_MEMORY, OVERHEAD = "spark.executor.pyspark.memory", "spark.executor.memoryOverhead"


def count_python_memory_as_overhead(conf):
    """Python workers turn that setting into a limit on address space, which Node inherits and cannot start under."""
    if not conf.contains(PYTHON_MEMORY):
        return
    least = conf.getSizeAsMb("spark.executor.minMemoryOverhead", "384m")
    share = conf.getDouble("spark.executor.memoryOverheadFactor", 0.1) * conf.getSizeAsMb("spark.executor.memory", "1g")
    overhead = conf.getSizeAsMb(OVERHEAD, f"{max(least, int(share))}m")
    conf.set(OVERHEAD, f"{overhead + conf.getSizeAsMb(PYTHON_MEMORY)}m")
    conf.remove(PYTHON_MEMORY)


class Driver:
    def __init__(self, folder, start):
        self.folder = folder
        # Only with the JVM does a SparkConf hold what spark-submit was given.
        SparkContext._ensure_initialized()
        conf = SparkConf()
        count_python_memory_as_overhead(conf._jconf)
        for name, value in start["defaults"].items():
            conf.setIfMissing(name, value)
        conf.setAll(list(start["secrets"].items()))
        self.sc = SparkContext(conf=conf)
        self.sc.addPyFile(Path(dualmr_worker.__file__).as_uri())
        self.ship(dualmr_worker.RUNTIME, start["runtime"])

    def address(self):
        """Where executors reach this machine, and the address to listen on for them."""
        conf = self.sc._jsc.sc().conf()
        host = conf.get("spark.driver.host")
        return {"host": host, "bindAddress": conf.get("spark.driver.bindAddress", host)}

    def ship(self, name, files):
        """Has Spark unpack the files under `name` on every executor."""
        archive = self.folder / f"{name}.zip"
        with zipfile.ZipFile(archive, "w", strict_timestamps=False) as packed:
            for source, target in files:
                packed.write(source, target)
        self.sc.addArchive(f"{archive.as_uri()}#{name}")

    def run(self, job):
        sc = self.sc
        sc.setJobGroup(job["id"], job["name"], interruptOnCancel=True)
        if job["files"]:
            self.ship(job["id"], job["files"])
        payload = sc.broadcast(job["payload"])
        try:
            tasks = dualmr_worker.Tasks(job, payload)
            rdd = self.placed(job["maps"]).mapPartitions(tasks.map)
            if job["reduces"] > 0:
                rdd = self.shuffled(rdd, job["reduces"]).mapPartitionsWithIndex(tasks.reduce)
            rdd.collect()
        finally:
            payload.destroy()

    def placed(self, maps):
        """One partition for each map task, which prefers the split's hosts. PySpark has no call for that."""
        jvm = self.sc._jvm
        to_seq, pair = jvm.PythonUtils.toSeq, jvm.scala.Tuple2
        hosts = {names: to_seq(list(names)) for names in {tuple(task["hosts"]) for task in maps}}
        elements = to_seq([pair(json.dumps(task), hosts[tuple(task["hosts"])]) for task in maps])
        any_class = self.sc._jsc.emptyRDD().classTag()
        return RDD(self.sc._jsc.sc().makeRDD(elements, any_class).toJavaRDD(), self.sc, UTF8Deserializer())

    def shuffled(self, rdd, partitions):
        """Shuffles alternating partition numbers and blocks. RDD.partitionBy would hold a thousand blocks at a time."""
        jvm = self.sc._jvm
        rdd._bypass_serializer = True
        pairs = jvm.PairwiseRDD(rdd._jrdd.rdd()).asJavaPairRDD()
        blocks = jvm.PythonRDD.valueOfPair(pairs.partitionBy(jvm.org.apache.spark.HashPartitioner(partitions)))
        return RDD(blocks, self.sc, NoOpSerializer())


def main(socket_path):
    node = socket.socket(socket.AF_UNIX)
    node.connect(socket_path)
    requests = map(json.loads, node.makefile("rb"))
    sending = threading.Lock()

    def send(**message):
        with sending:
            node.sendall(json.dumps(message).encode() + b"\n")

    def run(job):
        try:
            driver.run(job)
            send(type="done", id=job["id"])
        except Exception as error:
            send(type="done", id=job["id"], error=str(error))

    driver = Driver(Path(socket_path).parent, next(requests))
    send(type="ready", **driver.address())
    for request in requests:
        if request["type"] == "run":
            threading.Thread(target=run, args=[request], daemon=True).start()
        else:
            driver.sc.cancelJobGroup(request["id"])
    driver.sc.stop()


if __name__ == "__main__":
    main(sys.argv[1])
