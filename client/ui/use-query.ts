import { useSearchParams } from 'wouter';

/** A page's filters, kept in its address so that they can be shared and survive a reload. */
export function useQuery<Name extends string>(...names: Name[]) {
  const [params, setParams] = useSearchParams();
  const query = Object.fromEntries(names.map((name) => [name, params.get(name) ?? ''])) as Record<
    Name,
    string
  >;
  const change = (changes: Partial<Record<Name, string>>) =>
    setParams(
      Object.entries<string>({ ...query, ...changes }).filter(([, value]) => value),
      { replace: true },
    );
  return [query, change] as const;
}
