import { useLayoutEffect, useRef, useState } from 'react';

const NEAR_THE_END_PX = 40;

/** Keeps the log at its end, unless the reader has scrolled away. Sending a move brings them back. */
export function useFollow(count: number, sending: boolean) {
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);
  const [leftAt, setLeftAt] = useState<number>();
  const catchUp = () => log.current?.scrollTo(0, log.current.scrollHeight);

  useLayoutEffect(() => {
    const box = log.current as HTMLDivElement;
    const observer = new ResizeObserver(() => following.current && box.scrollTo(0, box.scrollHeight));
    for (const element of [box, ...box.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (sending) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [sending]);

  const onScroll = () => {
    const { scrollHeight, scrollTop, clientHeight } = log.current as HTMLDivElement;
    // A new line also leaves the end behind, so only scrolling up counts as leaving it.
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX) following.current = true;
    else if (scrollTop < lastTop.current) following.current = false;
    lastTop.current = scrollTop;
    setLeftAt(following.current ? undefined : (leftAt ?? count));
  };
  return { log, behind: leftAt !== undefined && count > leftAt, onScroll, catchUp };
}
