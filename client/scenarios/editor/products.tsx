import { isRefusal } from '../../../shared/protocol/refusal.ts';
import type { Scenario } from '../../../shared/protocol/scenario-file.ts';
import { SCENARIO_LIMITS } from '../../../shared/scenarios/limits.ts';
import { useAction } from '../../net/use-action.ts';
import { Refused } from '../../ui/states.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { freeId, setAt, useDraft } from './draft.ts';
import { Entry, Item, Part } from './entry.tsx';
import { FACTS } from './formats.ts';
import { shrinkPicture } from './shrink-picture.ts';

/** A file may name particular products for the price to buy. The form has no control for that. */
export function sellEverything(draft: Scenario): void {
  delete draft.legs;
  delete draft.order;
}

function removeProduct(draft: Scenario, id: string): void {
  delete draft.products[id];
  sellEverything(draft);
  for (const seller of draft.sellers) {
    const left = seller.products?.filter((other) => other !== id);
    seller.products = left?.length ? left : undefined;
  }
}

export function Products() {
  const { draft, edit } = useDraft();
  const ids = Object.keys(draft.products);
  const add = (copy: Scenario) => {
    const id = freeId('product', ids);
    copy.products[id] = { name: 'Another product' };
    for (const seller of copy.sellers) seller.products?.push(id);
  };
  return (
    <Part title="Products" lead="One price buys all that a seller has.">
      {ids.map((id, index) => (
        <Item
          key={id}
          title={`Product ${index + 1}`}
          onRemove={ids.length > 1 ? () => edit((copy) => removeProduct(copy, id)) : undefined}
        >
          <Entry at={['products', id, 'name']} label="Name" />
          <Entry
            at={['products', id, 'facts']}
            label="Facts"
            rows={2}
            format={FACTS}
            placeholder="Condition: Good"
          />
          <Picture id={id} />
        </Item>
      ))}
      <div className="row">
        <button
          className="button"
          disabled={ids.length >= SCENARIO_LIMITS.products}
          onClick={() => edit(add)}
        >
          Add a product
        </button>
      </div>
    </Part>
  );
}

function Picture({ id }: { id: string }) {
  const { draft, edit } = useDraft();
  const picture = draft.products[id]?.picture;
  const set = (address: string | undefined) =>
    edit((copy) => setAt(copy, ['products', id, 'picture'], address));
  const choose = useAction(async (file: File) => {
    const address = await shrinkPicture(file);
    return isRefusal(address) ? address : set(address);
  });
  return (
    <>
      <div className="row">
        {picture && <img className="editor-picture" src={picture} alt="" />}
        <FileButton accept="image/png,image/jpeg,image/webp" onFile={choose.run}>
          {picture ? 'Change the picture' : 'Add a picture'}
        </FileButton>
        {picture && (
          <button className="button quiet" onClick={() => set(undefined)}>
            Remove the picture
          </button>
        )}
      </div>
      <Refused failure={choose.failure} />
    </>
  );
}
