import { Client } from '../../testing/client.ts';

export const PASSWORD = 'correct horse';

async function session(from: Client, path: string, username: string, password: string) {
  const { token, player, error } = await from.post(path, { username, password });
  if (error) throw new Error(error.message);
  return new Client(from.url, token, player.id);
}

/** A real account, with a password. */
export const signUp = (from: Client, username: string) => session(from, '/sign-up', username, PASSWORD);

export const signIn = (url: string, username: string, password = PASSWORD) =>
  session(new Client(url), '/sign-in', username, password);

/** Connects a socket, and gives the promise of its closing. */
export async function watchSocket(client: Client) {
  const { socket } = await client.connect();
  return { closed: new Promise((closed) => socket.once('disconnect', closed)) };
}

export const statusOf = async (client: Client) => (await client.get('/me')).httpStatus;
