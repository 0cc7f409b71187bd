import useSWRImmutable from 'swr/immutable';
import type { View } from '../../shared/protocol/match.ts';
import type { TermControls } from '../contracts/term-controls.tsx';
import type { DraftReader } from './read-draft.ts';

type Reader = DraftReader & { Controls?: typeof TermControls };

export const loadPriceReader = async (): Promise<Reader> => (await import('./price-reader.ts')).PRICE_READER;

async function loadContractReader(): Promise<Reader> {
  const [reader, controls] = await Promise.all([
    import('../contracts/contract-reader.ts'),
    import('../contracts/term-controls.tsx'),
  ]);
  return { ...reader.CONTRACT_READER, Controls: controls.TermControls };
}

/** The parser is a sixth of the script, so only someone with a seat fetches it. `MatchPage` waits for it. */
export function useReader(view: View | undefined): Reader | undefined {
  const { data, error } = useSWRImmutable(
    view?.you && (view.terms ? 'contract-reader' : 'price-reader'),
    view?.terms ? loadContractReader : loadPriceReader,
  );
  if (error) throw error;
  return data;
}
