import { useCallback, useState } from 'react';

/** The room that the layout gives, in the units of 16 px type. */
export function useRoom() {
  const [size, setSize] = useState<{ width: number; height: number }>();
  const measure = useCallback((box: HTMLDivElement) => {
    const observer = new ResizeObserver(() => {
      const zoom = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
      setSize({ width: box.clientWidth / zoom, height: box.clientHeight / zoom });
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return [size, measure] as const;
}
