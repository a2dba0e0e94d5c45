"""What Spark's Python workers run: they hand each task to Node, and carry its sorted output through the shuffle.

The shuffle's records are blocks, each a piece of one segment (one partition's range of one spill file):

    block = place of the split, number of the spill, offset in the segment, length of the segment, bytes

Each map task also sends each partition a receipt: a block with the spill number RECEIPT, whose length is that of all
its segments for the partition. When a fetch fails, PySpark just ends the reducer's input, and only the receipts show it.
A receipt's offset is a checksum of how the map dealt its bytes to all partitions, which a repeated map must not change.
"""

import json
import os
import socket
import struct
import subprocess
import sys
import tempfile
import zlib

from pyspark import SparkFiles

RUNTIME = "dualmr-runtime"
BLOCK_BYTES = 1 << 20
HEADER = struct.Struct(">IIQQ")
PARTITION = struct.Struct(">q")
RECEIPT = 0xFFFFFFFF


class DualmrError(Exception):
    """Fails the Spark task. Node finds the message in Spark's report by this class's name."""


def local_folder():
    """A folder that Spark removes with the application."""
    folders = os.environ.get("SPARK_LOCAL_DIRS", tempfile.gettempdir()).split(",")
    return os.path.abspath(folders[os.getpid() % len(folders)])


class Agent:
    """The Node process that runs this worker's attempts. It stops them and exits when this process ends."""

    current = None

    @classmethod
    def of(cls, node):
        agent = cls.current
        if not agent or agent.node != node or agent.process.poll() is not None:
            agent = cls.current = cls(node)
        return agent

    def __init__(self, node):
        self.node = node
        self.job = None
        self.socket, theirs = socket.socketpair()
        self.replies = self.socket.makefile("rb")
        script = os.path.join(SparkFiles.get(RUNTIME), "dist", "spark-agent.js")
        with theirs:
            try:
                self.process = subprocess.Popen([node, script], stdin=theirs, stdout=sys.stderr, start_new_session=True)
            except OSError as error:
                raise self.unusable(f"cannot be run ({error.strerror})") from None

    def ask(self, **request):
        try:
            self.socket.sendall(json.dumps(request).encode() + b"\n")
            line = self.replies.readline()
        except OSError:
            line = None
        if not line:
            raise self.unusable(f"ended with status {self.process.wait()}, as the executor's stderr may explain")
        reply = json.loads(line)
        if "error" in reply:
            raise DualmrError(reply["error"])
        return reply

    def unusable(self, why):
        return DualmrError(
            f'Node ("{self.node}") on the worker {socket.gethostname()} {why}. '
            "Install Node 20.19+ or 22.2+ on every worker, on Spark's PATH or where dualmr.spark.node says."
        )


class Tasks:
    """The two functions that Spark calls for one job."""

    def __init__(self, job, payload):
        self.job, self.node, self.payload = job["id"], job["node"], payload
        self.maps, self.reduces = len(job["maps"]), job["reduces"]

    def agent(self):
        agent = Agent.of(self.node)
        if agent.job != self.job:
            files = os.path.abspath(SparkFiles.get(self.job))
            agent.ask(type="job", payload=self.payload.value, files=files, folder=local_folder())
            agent.job = self.job
        return agent

    def map(self, tasks):
        for task in map(json.loads, tasks):
            agent = self.agent()
            spills = agent.ask(type="map", index=task["index"], classId=task["classId"], split=task["split"])["spills"]
            yield from scatter(task["place"], spills, self.reduces)
            agent.ask(type="release")

    def reduce(self, partition, blocks):
        agent = self.agent()
        with tempfile.NamedTemporaryFile(prefix="dualmr-", dir=local_folder()) as file:
            segments, deal = gather(blocks, file, self.maps)
            agent.ask(type="reduce", index=partition, file=file.name, segments=segments, deal=deal)
            agent.ask(type="release")
        return []


def scatter(place, spills, partitions):
    """A map task's output as partition numbers and blocks, by turns."""
    totals = [0] * partitions
    for number, spill in enumerate(spills):
        offsets = spill["offsets"]
        with open(spill["file"], "rb") as file:
            for partition, start, end in zip(spill["partitions"], offsets, offsets[1:]):
                totals[partition] += end - start
                for at in range(start, end, BLOCK_BYTES):
                    yield PARTITION.pack(partition)
                    yield HEADER.pack(place, number, at - start, end - start) + file.read(min(BLOCK_BYTES, end - at))
    deal = zlib.crc32(repr((place, totals)).encode())
    for partition, total in enumerate(totals):
        yield PARTITION.pack(partition)
        yield HEADER.pack(place, RECEIPT, deal, total)


def gather(blocks, file, maps):
    """Writes blocks, in whatever order they come, back into segments.

    Returns their ranges in input order, and the sum of the receipts' checksums.
    """
    segments = {}
    receipts = promised = allotted = received = deal = 0
    for block in blocks:
        place, number, offset, length = HEADER.unpack_from(block)
        if number == RECEIPT:
            receipts += 1
            promised += length
            deal += offset
            continue
        if (place, number) not in segments:
            segments[place, number] = (allotted, length)
            allotted += length
        file.seek(segments[place, number][0] + offset)
        received += file.write(memoryview(block)[HEADER.size :])
    file.flush()
    if receipts != maps or received != promised:
        raise DualmrError(f"The shuffle broke off after {received} bytes, from {receipts} of {maps} map tasks.")
    return [segments[key] for key in sorted(segments)], deal
