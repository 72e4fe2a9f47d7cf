"""A mock push service on loopback, and the browser that it delivers to, written from RFC 8291 and 8292."""

import asyncio
import json
import os
from base64 import urlsafe_b64decode, urlsafe_b64encode
from email.parser import BytesHeaderParser

import httpx
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def encode(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decode(text):
    return urlsafe_b64decode(text + "==")


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


def derive(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class Browser:
    def __init__(self, language="en"):
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "endpoint": "https://fcm.googleapis.com/fcm/send/secret",
            "p256dh": encode(self._public),
            "auth": encode(self._secret),
            "language": language,
        }

    def read(self, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), point(sender))
        secret = derive(shared, self._secret, b"WebPush: info\0" + self._public + sender, 32)
        key = derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])


def claims_of(authorization, public_key):
    """Raises unless they were signed with that key."""
    fields = dict(each.split("=", 1) for each in authorization.removeprefix("vapid ").split(","))
    assert fields["k"] == public_key
    signed, _, signature = fields["t"].rpartition(".")
    halves = (int.from_bytes(decode(signature)[start : start + 32]) for start in (0, 32))
    point(decode(public_key)).verify(
        encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256())
    )
    return json.loads(decode(signed.partition(".")[2]))


class PushService(httpx.AsyncHTTPTransport):
    """As a transport, it sends every request to itself."""

    async def start(self):
        self.received, self.replies = [], []
        self.answering = asyncio.Event()
        self.answering.set()
        self._server = await asyncio.start_server(self._answer, "127.0.0.1")
        self._port = self._server.sockets[0].getsockname()[1]

    def stop(self):
        self.answering.set()
        self._server.close()

    async def handle_async_request(self, request):
        request.url = request.url.copy_with(scheme="http", host="127.0.0.1", port=self._port)
        return await super().handle_async_request(request)

    async def _answer(self, reader, writer):
        await reader.readline()
        headers = BytesHeaderParser().parsebytes(await reader.readuntil(b"\r\n\r\n"))
        self.received.append((headers, await reader.readexactly(int(headers["Content-Length"]))))
        await self.answering.wait()
        reply = self.replies.pop(0) if self.replies else "201 Created"
        writer.write(f"HTTP/1.1 {reply}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n".encode())
        writer.close()
