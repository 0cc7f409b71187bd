import { useEffect, useState } from 'react';
import { roleOf } from '../../../shared/engine/thread.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import type { Scenario } from '../../../shared/protocol/scenario-file.ts';
import type { Preview } from '../../../shared/protocol/scenarios.ts';
import { call } from '../../net/http.ts';
import { seatTitle } from '../../../shared/views/seats.ts';
import { limitInWords } from '../../table/sentences.ts';
import { Segmented, Select } from '../../ui/fields.tsx';
import { PrivateStory, PublicBrief } from '../brief-parts.tsx';
import { useDraft } from './draft.ts';
import '../../table/brief.css';

const PAUSE_MS = 300;

export const withoutPictures = (draft: Scenario): string =>
  JSON.stringify({
    ...draft,
    products: Object.fromEntries(
      Object.entries(draft.products).map(([id, product]) => [id, { ...product, picture: undefined }]),
    ),
  });

/** The draft as the server reads it. While it has a mistake, the last good match stays. */
export function usePreview(draft: Scenario): Preview {
  const [preview, setPreview] = useState<Preview>({});
  const file = withoutPictures(draft);
  useEffect(() => {
    const stale = new AbortController();
    const timer = setTimeout(async () => {
      const answer = await call<Preview>('POST', '/api/scenario-preview', new Blob([file]), stale.signal);
      if (stale.signal.aborted) return;
      const next = isRefusal(answer) ? { mistake: { path: [], message: answer.error.message } } : answer;
      setPreview(({ drawn }) => ({ drawn, ...next }));
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [file]);
  return preview;
}

export function BriefPreview({ drawn }: { drawn: NonNullable<Preview['drawn']> }) {
  const { draft } = useDraft();
  const [chosen, setChosen] = useState('b1');
  const seats = drawn.seats.map((seat) => ({ ...seat, role: roleOf(seat.seat) }));
  const own = seats.find(({ seat }) => seat === chosen) ?? seats[0];
  if (!own) return null;
  const listings = drawn.briefing.listings.map((listing) => ({
    ...listing,
    products: listing.products.map((product) => ({
      ...product,
      picture: draft.products[product.id]?.picture,
    })),
  }));
  const briefing = { ...drawn.briefing, listings };
  const options = seats.map(({ seat }): [string, string] => [seat, seatTitle(seats, seat)]);
  const choice = { label: 'Read it as', hideLabel: true, value: own.seat, onChange: setChosen };
  return (
    <>
      {seats.length > 3 ? (
        <Select {...choice}>
          {options.map(([seat, title]) => (
            <option key={seat} value={seat}>
              {title}
            </option>
          ))}
        </Select>
      ) : (
        <Segmented {...choice} options={options} />
      )}
      <div className="own-brief card">
        <div className="secret">
          <p dir="auto">{briefing.briefs.find(({ seat }) => seat === own.seat)?.headline}</p>
          <p className="secret-limit">{limitInWords(own.role, own.limitCents, drawn.currency)}</p>
          <p className="secret-goal">As one match might draw it.</p>
        </div>
        <div className="brief-body">
          <PrivateStory briefing={briefing} terms={drawn.terms} currency={drawn.currency} {...own} />
        </div>
      </div>
      <div className="card brief-body">
        <p className="eyebrow">Known to all</p>
        <PublicBrief briefing={briefing} terms={drawn.terms} currency={drawn.currency} seats={seats} />
      </div>
    </>
  );
}
