import { useState } from 'react';
import type { Role } from '../../../shared/protocol/match.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import { ordersOf } from '../../../shared/studies/conditions.ts';
import type { Design } from '../../../shared/studies/design.ts';
import { Section } from '../../account/section.tsx';
import { call } from '../../net/http.ts';
import { useAction } from '../../net/use-action.ts';
import { Select } from '../../ui/fields.tsx';
import { Refused } from '../../ui/states.tsx';
import { cellName } from '../parts.tsx';
import type { TabProps } from '../tab.ts';

export function Preview({ study, path, design }: TabProps & { design: Design }) {
  const { cells } = study.check;
  const orders = ordersOf(design);
  const [wanted, setWanted] = useState({
    cell: cells[0] ?? '',
    side: 'buyer' as Role,
    opens: true,
    order: 0,
  });
  const choose = (change: Partial<typeof wanted>) => setWanted({ ...wanted, ...change });
  const open = useAction(async () => {
    // A browser allows a new tab only at the click itself.
    const tab = window.open();
    const made = await call<{ path: string }>('POST', `${path}/preview`, wanted);
    if (isRefusal(made)) tab?.close();
    else (tab ?? window).location.assign(new URL(made.path, location.href));
    return made;
  });
  return (
    <Section
      title="Preview"
      lead="Go through the draft as a participant, in any condition. It is in no data. Where people are paired, a bot takes the partner's place after a short wait."
    >
      <Select label="Condition" value={wanted.cell} onChange={(cell) => choose({ cell })}>
        {cells.map((cell) => (
          <option key={cell} value={cell}>
            {cellName(cell)}
          </option>
        ))}
      </Select>
      <div className="fields">
        <Select
          label="Your side, where it is balanced"
          value={wanted.side}
          onChange={(side) => choose({ side: side as Role })}
        >
          <option value="buyer">Buyer</option>
          <option value="seller">Seller</option>
        </Select>
        <Select
          label="First to speak, where it is balanced"
          value={String(wanted.opens)}
          onChange={(opens) => choose({ opens: opens === 'true' })}
        >
          <option value="true">You</option>
          <option value="false">The other side</option>
        </Select>
        {orders.length > 1 && (
          <Select
            label="Order of levels"
            value={String(wanted.order)}
            onChange={(order) => choose({ order: Number(order) })}
          >
            {orders.map((order, index) => (
              <option key={index} value={index}>
                {order.map((levels) => Object.values(levels).join(' and ')).join(', then ')}
              </option>
            ))}
          </Select>
        )}
      </div>
      <div className="row">
        <button className="button primary" aria-disabled={open.busy} onClick={() => open.run()}>
          Open the preview
        </button>
      </div>
      <Refused failure={open.failure} />
    </Section>
  );
}
