import { plantAgent, plantPlayer, type Role } from '../accounts/testing/plant.ts';
import { Client } from './client.ts';

interface Served {
  url: string;
  dataDir: string;
}

/** Someone with this role. */
export async function signedIn({ url, dataDir }: Served, role: Role, name: string = role): Promise<Client> {
  const { id, token } = plantPlayer(dataDir, name, role);
  return new Client(url, token, id);
}

/** Someone's own program, with an agent key. */
export async function remoteAgent({ url, dataDir }: Served, name = 'Remote agent'): Promise<Client> {
  const { id, token } = plantAgent(dataDir, name);
  return new Client(url, token, id);
}
