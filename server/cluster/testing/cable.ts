import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A way to the test's database that can be cut. */
export async function cableTo(databaseUrl: string) {
  const { hostname, port } = new URL(databaseUrl);
  const open = new Set<Socket>();
  let isCut = false;
  let fatal: RegExp[] = [];

  function cut() {
    isCut = true;
    for (const socket of open) socket.destroy();
  }

  const server = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(Number(port || 5432), hostname);
    open.add(near);
    for (const end of [near, far])
      end
        .setNoDelay()
        .on('error', () => {})
        .on('close', () => [near.destroy(), far.end(), open.delete(near)]);
    let matched = 0;
    near.on('data', (bytes) => {
      if (fatal[matched]?.test(bytes.toString())) matched++;
      far.write(bytes);
    });
    far.on('data', (bytes) => {
      if (fatal.length === 0 || matched < fatal.length) return void near.write(bytes);
      fatal = [];
      cut();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    cut();
    server.close();
  });
  return {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${(server.address() as AddressInfo).port}` })
      .href,
    cut,
    /** Cuts in place of the answer, once one connection has sent each of these in turn. */
    cutAfter: (...sent: RegExp[]) => void (fatal = sent),
    mend: () => void (isCut = false),
  };
}
