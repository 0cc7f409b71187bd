import type { NewMatch } from '../../shared/protocol/api.ts';
import type { Mode } from '../../shared/protocol/match.ts';
import { Check, Segmented, Select } from '../ui/fields.tsx';
import { clockInWords, RULES_IN_A_LINE } from './terms.ts';

/** A term is left out until it is chosen, since an override takes a match off the leaderboard. */
export type Terms = Pick<NewMatch, 'rules' | 'maxRounds' | 'turnSeconds' | 'firstMover' | 'openThreads'>;

const ROUNDS = [3, 5, 10, 30];
const CLOCKS = [15, 30, 60, 120, 300];

export function TermsFields({
  mode,
  mayCount,
  terms,
  onChange,
}: {
  mode: Mode;
  /** Whether the task, unchanged, counts in the rankings. */
  mayCount: boolean;
  terms: Terms;
  onChange: (terms: Terms) => void;
}) {
  const change = (changes: Terms) => onChange({ ...terms, ...changes });
  const rules = terms.rules ?? 'standard';
  return (
    <>
      <Segmented
        hint={RULES_IN_A_LINE[rules]}
        label="Rules"
        value={rules}
        options={[
          ['standard', 'Standard'],
          ['benchmark', 'Benchmark'],
        ]}
        onChange={(next) => change({ rules: next, firstMover: undefined })}
      />

      <div className="fields">
        <Select
          label="Rounds"
          value={String(terms.maxRounds ?? '')}
          onChange={(next) => change({ maxRounds: Number(next) || undefined })}
        >
          <option value="">Full length</option>
          {ROUNDS.map((rounds) => (
            <option key={rounds} value={rounds}>
              {rounds} rounds
            </option>
          ))}
        </Select>
        <Select
          label="Clock"
          value={String(terms.turnSeconds ?? '')}
          onChange={(next) => change({ turnSeconds: Number(next) || undefined })}
        >
          <option value="">No clock</option>
          {CLOCKS.map((seconds) => (
            <option key={seconds} value={seconds}>
              {clockInWords(seconds)}
            </option>
          ))}
        </Select>
        {rules === 'standard' && mode !== 'sequential' && (
          <Select
            label="First to speak"
            value={terms.firstMover ?? ''}
            onChange={(next) => change({ firstMover: next ? 'seller' : undefined })}
          >
            <option value="">Buyer</option>
            <option value="seller">Seller</option>
          </Select>
        )}
      </div>
      {mayCount && mode === 'single' && (rules !== 'standard' || terms.maxRounds || terms.firstMover) && (
        <p className="soft small">With these changes the match does not count in the rankings.</p>
      )}
      {mode !== 'single' && (
        <Check
          checked={terms.openThreads ?? false}
          onChange={(on) => change({ openThreads: on || undefined })}
        >
          Let rivals read each other’s conversations
        </Check>
      )}
    </>
  );
}
