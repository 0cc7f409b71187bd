import type { Account } from '../../shared/protocol/accounts.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { useResource } from '../net/resources.ts';

export const useAccount = (player: Player | null) => useResource<Account>(player && '/api/me/account');
