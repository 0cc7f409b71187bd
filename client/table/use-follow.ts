import { useLayoutEffect, useRef, useState } from 'react';

const NEAR_THE_END_PX = 40;

/** Keeps the log at its end, unless the reader has scrolled away. Sending a move brings them back. */
export function useFollow(count: number, sending: boolean) {
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const settled = useRef({ top: 0, height: 0 });
  const [leftAt, setLeftAt] = useState<number>();
  const catchUp = () => log.current?.scrollTo(0, log.current.scrollHeight);

  useLayoutEffect(() => {
    const box = log.current as HTMLDivElement;
    const observer = new ResizeObserver(() => {
      if (following.current) box.scrollTo(0, box.scrollHeight);
      settled.current = { top: box.scrollTop, height: box.scrollHeight };
    });
    for (const element of [box, ...box.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (sending) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [sending]);

  const onScroll = () => {
    const { scrollHeight, scrollTop, clientHeight } = log.current as HTMLDivElement;
    // Lines that come and go move the log too. Only scrolling up through unchanged ones is the reader's doing.
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX) following.current = true;
    else if (scrollTop < settled.current.top && scrollHeight === settled.current.height)
      following.current = false;
    settled.current.top = scrollTop;
    setLeftAt(following.current ? undefined : (leftAt ?? count));
  };
  return { log, behind: leftAt !== undefined && count > leftAt, onScroll, catchUp };
}
