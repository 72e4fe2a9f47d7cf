import { expect, test } from "vitest";
import { Connection } from "../shared/api/connection";
import { FakeTransport, pass, refusal } from "./fakes";

const PATH = "tables/ABCDE";

function connect() {
  const transport = new FakeTransport();
  const connection = new Connection(transport, PATH, "ada", () => {});
  return { transport, connection, socket: transport.socket("ada") };
}

test("an older view never replaces a newer one", () => {
  const { connection, socket } = connect();
  socket.show({ version: 3 });
  socket.show({ version: 2 });
  expect(connection.view).toEqual({ version: 3 });
});

test("a command resolves when it is acknowledged, and rejects when it is refused", async () => {
  const { connection, socket } = connect();
  socket.show({ version: 1 });
  const accepted = connection.send({ type: "start" });
  await socket.ack();
  await accepted;
  const refused = connection.send({ type: "start" }).catch((error) => error);
  await socket.refuse("started", "The game has started.");
  expect(await refused).toMatchObject({ code: "started", message: "The game has started." });
});

test("an unanswered command is sent again with the same id, by polling and on the next socket", async () => {
  const { transport, connection, socket } = connect();
  socket.show({ version: 1 });
  const sending = connection.send({ type: "start" });
  await socket.drop();
  expect(connection.lost).toBe(true);
  await pass(600);
  const next = transport.socket("ada");
  next.show({ version: 1 });
  expect(connection.lost).toBe(false);
  expect(transport.bodiesSentTo(`${PATH}/commands`)).toEqual(socket.sent);
  expect(next.sent).toEqual(socket.sent);
  await next.ack();
  await sending;
});

test("where sockets are blocked, it polls and posts without saying that it is lost", async () => {
  const { transport, connection, socket } = connect();
  transport.replies = {
    [PATH]: { version: 1 },
    [`${PATH}/presence`]: { host: 2, seconds_left: null },
    [`${PATH}/commands`]: { version: 2 },
  };
  await socket.drop();
  expect(connection).toMatchObject({ view: { version: 1 }, presence: { host: 2 }, lost: false });
  await connection.send({ type: "start" });
  expect(connection.view.version).toBe(2);
  transport.replies[PATH] = { version: 3 };
  await pass(1200);
  expect(connection.view.version).toBe(3);
});

test("polling stops once a socket works again", async () => {
  const { transport, socket } = connect();
  await socket.drop();
  await pass(600);
  transport.socket("ada").show({ version: 1 });
  const asked = transport.requests.length;
  await pass(5000);
  expect(transport.requests).toHaveLength(asked);
});

test("a silent socket is replaced, and one that sends presence is answered and kept", async () => {
  const { transport, connection, socket } = connect();
  socket.show({ version: 1 });
  await pass(11000);
  socket.receive({ type: "presence", presence: { seconds_left: 30 } });
  expect(socket.sent).toEqual([{ type: "here" }]);
  expect(connection.deadline).toBe(Date.now() + 30000);
  await pass(11000);
  expect(socket.isOpen).toBe(true);
  await pass(2000);
  expect(transport.sockets.map(({ isOpen }) => isOpen)).toEqual([false, true]);
});

test("tries to reconnect grow further apart, but a returning network is tried at once", async () => {
  const { transport } = connect();
  await pass(120000);
  const tries = transport.sockets.length;
  expect(tries).toBeGreaterThan(5);
  expect(tries).toBeLessThan(17);
  transport.setReachable(true);
  expect(transport.sockets).toHaveLength(tries + 1);
});

test("a busy server is tried again, but a refused token ends the connection for good", async () => {
  const { transport, connection, socket } = connect();
  await socket.end("too_many_sockets");
  expect(connection.ended).toBeNull();
  const pending = connection.send({ type: "start" }).catch((error) => error.code);
  transport.replies = { [PATH]: refusal("bad_token"), [`${PATH}/commands`]: refusal("bad_token") };
  await pass(1200);
  expect(await pending).toBe("bad_token");
  expect(connection.ended.code).toBe("bad_token");
  transport.setReachable(true);
  await pass(60000);
  expect(transport.sockets.filter(({ isOpen }) => isOpen)).toEqual([]);
});
