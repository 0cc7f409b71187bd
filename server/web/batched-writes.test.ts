import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io as connect } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BatchedWrites } from './batched-writes.ts';
import { jsonParser } from './json-parser.ts';

test.each([[['websocket']], [['polling', 'websocket']]])(
  'over %j, direct and broadcast packets arrive whole and in order, up to a disconnection',
  async (transports) => {
    const http = createServer();
    const server = new Server(http, { wsEngine: BatchedWrites, parser: jsonParser });
    await once(http.listen(0, '127.0.0.1'), 'listening');
    const client = connect(`http://127.0.0.1:${http.address().port}`, { transports, reconnection: false });
    onTestFinished(() => server.close());
    const [socket] = await once(server.sockets, 'connection');
    await vi.waitUntil(() => socket.conn.transport.name === 'websocket');

    const heard = [];
    client.on('said', (text) => heard.push(text));
    const texts = Array.from({ length: 60 }, (_, index) => `€${index} 🤝 `.repeat(index ** 2));
    texts.forEach((text, index) => (index % 3 === 1 ? server : socket).emit('said', text));
    socket.disconnect(true);
    await once(client, 'disconnect');
    expect(heard).toEqual(texts);
  },
);
