import { get } from 'node:http';
import { expect, test } from 'vitest';
import { Client } from '../testing/client.ts';
import { serve } from '../testing/server.ts';
import { proxiedUrl, sharedUrls } from './addresses.ts';
import { readEnvironment } from './environment.ts';
import { hostCheck } from './hosts.ts';

const [PROXY, LISTED] = [{ COUNTEROFFER_PROXIES: '1' }, { COUNTEROFFER_HOSTS: 'a.example, Play.Example' }];

test.each([
  { host: 'LOCALHOST:3000', answered: true },
  { host: '[::1]:3000', answered: true },
  { host: 'game.localhost', answered: true },
  { host: 'other.example:3000', answered: false },
  { host: 'localhost.other.example', answered: false },
  { host: '127.0.0.1.other.example', answered: false },
  { host: 'other.example', at: '::ffff:127.0.0.1', answered: false },
  { host: 'laptop.campus.example', at: '192.0.2.1', answered: true },
  { host: 'play.example', env: PROXY, answered: true },
  { host: 'play.example.:8443', env: LISTED, answered: true },
  { host: 'other.example', at: '192.0.2.1', env: { ...PROXY, ...LISTED }, answered: false },
])('%j', ({ host, at = '127.0.0.1', env = {}, answered }) => {
  expect(hostCheck(readEnvironment(env))({ headers: { host }, socket: { localAddress: at } })).toBe(answered);
});

test('by default, neither the page, the API nor a socket answers to a foreign name', async () => {
  const { url } = await serve();
  const answersTo = (host: string) =>
    Promise.all([
      ...['/', '/api/tasks', '/socket.io/?EIO=4&transport=polling'].map(
        (path) =>
          new Promise((answer) =>
            get(url + path, { headers: { host } }, (got) => answer(got.resume().statusCode === 200)),
          ),
      ),
      new Client(url).connect({ host }).then(Boolean, () => false),
    ]);
  expect(await answersTo('localhost')).toEqual([true, true, true, true]);
  expect(await answersTo('other.example')).toEqual([false, false, false, false]);
});

test('behind a proxy, the public address is the first name that is not loopback', () => {
  const urlWith = (COUNTEROFFER_PROXIES: string) =>
    proxiedUrl(readEnvironment({ COUNTEROFFER_PROXIES, COUNTEROFFER_HOSTS: 'localhost, play.example.org' }));
  expect(['1', '0'].map(urlWith)).toEqual(['https://play.example.org', undefined]);
});

test("the address to share is the room's, before a container's or a VPN's", () => {
  const at = (address: string, internal = false) => [{ address, family: 'IPv4', internal }];
  const interfaces = {
    lo: at('127.0.0.1', true),
    docker0: at('198.51.100.1'),
    en5: at('169.254.7.7'),
    'Wi-Fi': at('192.0.2.7'),
  };
  expect(sharedUrls('0.0.0.0', 80, interfaces)).toEqual(['http://192.0.2.7:80', 'http://198.51.100.1:80']);
  expect(sharedUrls('127.0.0.1', 80, interfaces)).toEqual([]);
});
