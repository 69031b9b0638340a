"""Workers that answer at once. Each has a connection, and follows judge/workers/messages.h."""
import asyncio
import itertools
import json
import os
import random
import time
from multiprocessing.connection import Connection
from typing import Any

from server import HOST

BEAT_S = 2
STREAM = "JUDGE_JOBS"

Message = tuple[bytes, bytes]  # where to reply, and the data


class Client(asyncio.Protocol):
    """As much of NATS as a worker needs: it publishes, and waits for replies."""

    def __init__(self) -> None:
        self.inbox = b"_INBOX.%s" % os.urandom(8).hex().encode()
        self.numbers = itertools.count()
        self.awaited: dict[bytes, asyncio.Future[Message]] = {}
        self.unread = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.send = transport.write
        self.send(b'CONNECT {"verbose":false,"headers":true,"no_responders":true,"protocol":1}\r\n')

    def data_received(self, data: bytes) -> None:
        self.unread += data
        while (end := self.unread.find(b"\r\n")) >= 0:
            kind, *words = self.unread[:end].split()
            end += 2
            if kind in (b"MSG", b"HMSG"):
                start = end + (int(words.pop(-2)) if kind == b"HMSG" else 0)
                end += int(words.pop()) + 2
                if end > len(self.unread):
                    return
                reply_to = words[2] if len(words) > 2 else b""
                self.awaited.pop(words[1]).set_result((reply_to, self.unread[start:end - 2]))
            elif kind == b"PING":
                self.send(b"PONG\r\n")
            self.unread = self.unread[end:]

    def publish(self, subject: bytes, data: bytes) -> None:
        self.send(b"PUB %s %d\r\n%s\r\n" % (subject, len(data), data))

    def request(self, subject: str, head: Any, rest: bytes = b"") -> asyncio.Future[Message]:
        number, data = b"%d" % next(self.numbers), json.dumps(head).encode() + b"\n" + rest
        inbox = self.inbox + b"." + number
        self.send(b"SUB %s %s\r\nUNSUB %s 1\r\nPUB %s %s %d\r\n%s\r\n" % (
            inbox, number, number, subject.encode(), inbox, len(data), data))
        self.awaited[number] = asyncio.get_running_loop().create_future()
        return self.awaited[number]

    async def ask(self, subject: str, head: Any, rest: bytes = b"") -> Any:
        _, data = await self.request(subject, head, rest)
        return json.loads(data.partition(b"\n")[0] or b"{}")

    async def entries(self, prefix: str) -> list[Any]:
        """The statuses in the bucket."""
        info = await self.ask("$JS.API.STREAM.INFO.KV_judge",
                              {"subjects_filter": f"$KV.judge.{prefix}.*"})
        return [await self.ask("$JS.API.DIRECT.GET.KV_judge", {"last_by_subj": subject})
                for subject in info["state"].get("subjects", ())]


async def connect(port: int) -> Client:
    return (await asyncio.get_running_loop().create_connection(Client, HOST, port))[1]


async def learn_from_real_worker(port: int) -> tuple[Any, str]:
    """Its status, and its pool."""
    client = await connect(port)
    (status,) = await client.entries("worker")
    (pool,) = (await client.ask(f"$JS.API.CONSUMER.NAMES.{STREAM}", {}))["consumers"]
    return status, pool


class SimulatedWorker:
    def __init__(self, client: Client, status: Any, name: str) -> None:
        self.client = client
        self.run = os.urandom(8).hex()
        self.status = status | {"name": name, "beat": 0, "in_hand": []}

    async def keep_beating(self) -> None:
        for pause in itertools.chain([random.uniform(0, BEAT_S)], itertools.repeat(BEAT_S)):
            self.status["beat"] += 1
            await self.client.ask(f"$KV.judge.worker.{self.run}", self.status)
            await self.client.entries("server")
            await asyncio.sleep(pause)

    async def keep_working(self, pool: str, report: bytes) -> None:
        while True:
            reply_to, data = await self.client.request(
                f"$JS.API.CONSUMER.MSG.NEXT.{STREAM}.{pool}", {"batch": 1, "expires": 2 * 10**9})
            if reply_to:
                order = await self.work_on(json.loads(data), report)
                self.client.publish(reply_to, b"-NAK" if order == "kPass" else b"+ACK")
                self.status["in_hand"] = []

    async def work_on(self, posting: Any, report: bytes) -> Any:
        desk = f"judge.server.{posting['server']}"
        self.status["in_hand"] = [f"{posting['server']}/{posting['ticket']}"]
        head = {"run": self.run, "ticket": posting["ticket"]}
        reply = await self.client.ask(f"{desk}.take", head | {
            "name": self.status["name"], "beat": self.status["beat"], "number": posting["number"]})
        if reply.get("order") == "kGo":
            reply = await self.client.ask(
                f"{desk}.return", head | {"job": reply["job"], "bytes": len(report)}, report)
        return reply.get("order")


def simulate(pipe: Connection, port: int, count: int, status: Any, pool: str,
             report: bytes) -> None:
    """They join at once, and take jobs from the first message. Answers with its CPU time."""
    async def message() -> None:
        await asyncio.to_thread(pipe.recv)

    async def run() -> None:
        workers = [SimulatedWorker(await connect(port), status, f"simulated-{number}")
                   for number in range(count)]
        async with asyncio.TaskGroup() as group:
            for worker in workers:
                group.create_task(worker.keep_beating())
            pipe.send("ready")
            await message()
            before = time.process_time()
            for worker in workers:
                group.create_task(worker.keep_working(pool, report))
            await message()
            pipe.send(time.process_time() - before)

    asyncio.run(run())
