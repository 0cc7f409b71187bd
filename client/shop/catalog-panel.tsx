import { useState } from 'react';
import { formatMoney } from '../../shared/price/money.ts';
import { isRefusal, refuse } from '../../shared/protocol/refusal.ts';
import type { CatalogChoice, CatalogPage, ShopItem } from '../../shared/protocol/shop.ts';
import { UPLOAD_LIMITS } from '../../shared/shop/limits.ts';
import { Pager } from '../lists/pager.tsx';
import { call } from '../net/http.ts';
import { ensurePlayer } from '../net/player.ts';
import type { Resource } from '../net/resources.ts';
import { useAction } from '../net/use-action.ts';
import { Segmented } from '../ui/fields.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { Loaded, Refused } from '../ui/states.tsx';
import { counted, whole } from '../ui/words.ts';

const MOST_MB = UPLOAD_LIMITS.bytes / 2 ** 20;

interface Props {
  choice: CatalogChoice;
  catalog: Resource<CatalogPage>;
  offsets: number[];
  setOffsets: (offsets: number[]) => void;
  onChoose: (choice: CatalogChoice) => void;
  onPick: (item: ShopItem) => void;
}

export function CatalogPanel({ choice, catalog, offsets, setOffsets, onChoose, onPick }: Props) {
  const nothingUploaded = choice === 'mine' && catalog.error?.code === 'not-found';
  return (
    <section className="stack" aria-labelledby="catalog-title">
      <div className="catalog-head">
        <h2 id="catalog-title">Catalog</h2>
        <Segmented
          label="Catalog"
          hideLabel
          value={choice}
          onChange={onChoose}
          options={[
            ['shop', 'This shop’s'],
            ['mine', 'My own'],
          ]}
        />
      </div>
      {choice === 'mine' && (
        <Upload
          onDone={() => {
            setOffsets([]);
            catalog.mutate();
          }}
        />
      )}
      {!nothingUploaded && (
        <Loaded resource={catalog}>
          {({ size, currency, items, next, notices, sample }) => (
            <>
              <p className="soft small">
                {counted(size, 'item')}, at list prices. {sample && 'The goods are invented.'}{' '}
                {notices.join(' ')}
              </p>
              <ul className="goods">
                {items.map((item) => (
                  <li key={item.sku}>
                    <Good item={item} currency={currency} onPick={onPick} />
                  </li>
                ))}
              </ul>
              <Pager
                labels={['Previous', 'Next']}
                onBack={offsets.length > 0 ? () => setOffsets(offsets.slice(0, -1)) : undefined}
                onNext={next ? () => setOffsets([...offsets, next]) : undefined}
              />
            </>
          )}
        </Loaded>
      )}
    </section>
  );
}

function Good({ item, currency, onPick }: { item: ShopItem; currency?: string; onPick: Props['onPick'] }) {
  const { sku, name, category, listCents, stock } = item;
  return (
    <button className="good-item card" onClick={() => onPick(item)}>
      <strong dir="auto">{name}</strong>
      <strong>{formatMoney(listCents, currency)}</strong>
      <span className="soft small clip">{[category, sku].filter(Boolean).join(' · ')}</span>
      {stock !== null && (
        <span className={stock > 0 ? 'soft small' : 'danger small'}>
          {stock > 0 ? `${whole(stock)} left` : 'Sold out'}
        </span>
      )}
    </button>
  );
}

function Upload({ onDone }: { onDone: () => void }) {
  const [fileName, setFileName] = useState<string>();
  const { run, busy, failure } = useAction(async (file: File) => {
    setFileName(file.name);
    if (file.size > UPLOAD_LIMITS.bytes) return refuse('invalid', `The file is larger than ${MOST_MB} MB.`);
    const player = await ensurePlayer();
    const answer = isRefusal(player) ? player : await call('POST', '/api/shop/catalog', file);
    return isRefusal(answer) ? answer : onDone();
  });
  return (
    <div className="card padded stack">
      <p>
        Bring a CSV, xlsx or JSON file with the columns <b>sku</b>, <b>name</b>, <b>category</b> and{' '}
        <b>price</b>. Add <b>floor</b> for the lowest price of each, and <b>stock</b> if you count it.
      </p>
      <div className="row">
        <FileButton accept=".csv,.tsv,.txt,.xlsx,.json,.jsonl" onFile={run}>
          Choose a file
        </FileButton>
        <output className="small">
          {fileName && (busy ? `Reading ${fileName}…` : !failure && `${fileName} is now your catalog.`)}
        </output>
      </div>
      <Refused failure={failure} />
      <p className="soft small">
        Up to {MOST_MB} MB and {whole(UPLOAD_LIMITS.rows)} rows. Only you can see it, and a new file replaces
        it.
      </p>
    </div>
  );
}
