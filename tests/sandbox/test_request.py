import asyncio

from aiohttp import ClientSession, web
from aiohttp.test_utils import RawTestServer

from tgbot.sandbox.telegram.request import Upload, read_body


async def test_an_upload_is_read_whole_when_a_stray_byte_arrives_alone():
    head = b'--edge\r\nContent-Disposition: form-data; name="photo"; filename="a.png"\r\n\r\n'
    read, bodies = [], []

    async def answer(request):
        bodies.append(request.content)
        read.append(await read_body(request))
        return web.Response()

    async def packets():
        sent = 0
        for packet in head + b"x" * 100, b"x", b"x" * 20_000 + b"\r\n--edge--\r\n":
            yield packet
            sent += len(packet)
            while not bodies or bodies[0].total_bytes < sent:  # so that it arrives by itself
                await asyncio.sleep(0)

    headers = {"Content-Type": "multipart/form-data; boundary=edge"}
    async with RawTestServer(answer) as server, ClientSession() as client:
        (await client.post(server.make_url("/"), data=packets(), headers=headers)).close()
    assert read == [{"photo": Upload("a.png", b"x" * 20_101)}]
