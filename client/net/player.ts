import { mutate } from 'swr';
import type { Player } from '../../shared/protocol/api.ts';
import { isRefusal, type Refusal } from '../../shared/protocol/refusal.ts';
import { call } from './http.ts';
import { useResource } from './resources.ts';

const ME = '/api/me';
const MOODS =
  'Bold Brisk Canny Cheery Daring Deft Keen Lucky Mellow Nimble Plucky Quiet Sharp Steady Sunny Wily';
const ANIMALS =
  'Badger Bison Falcon Ferret Fox Gecko Heron Ibex Koala Lynx Magpie Marten Otter Panda Puffin Wren';

function oneOf(words: string): string | undefined {
  const list = words.split(' ');
  return list[Math.floor(Math.random() * list.length)];
}

export const guestName = (): string => `${oneOf(MOODS)} ${oneOf(ANIMALS)}`;

export const useMe = () => useResource<{ player: Player | null }>(ME);

/**
 * Makes sure that this browser is a player, under `name` if one is given.
 * It asks the server first, since another tab may have become a guest meanwhile.
 */
export async function ensurePlayer(name?: string): Promise<Player | Refusal> {
  let answer = await call<{ player: Player | null }>('GET', ME);
  if (isRefusal(answer)) return answer;
  if (!answer.player)
    answer = await call('POST', '/api/guests', { name: name ?? guestName(), ifNobody: true });
  else if (name !== undefined && name !== answer.player.name) answer = await call('PATCH', ME, { name });
  if (isRefusal(answer)) return answer;
  const player = answer.player as Player;
  void mutate(ME, { player }, { revalidate: false });
  return player;
}

/** `ensurePlayer` in one round trip, for a browser that is thought to be nobody. */
export async function becomeGuest(): Promise<Player | Refusal> {
  const answer = await call<{ player: Player }>('POST', '/api/guests', { name: guestName(), ifNobody: true });
  if (isRefusal(answer)) return ensurePlayer();
  void mutate(ME, { player: answer.player }, { revalidate: false });
  return answer.player;
}
