import { expect, test } from 'vitest';
import { accept, Game, marketWith, offer, PHONE } from '../../../shared/engine/testing/game.ts';
import { direct, LEAST_STAY_MS, RESULT_MS, STILL_MS } from './director.ts';

const named = ({ state }: Game, id: string) => ({ ...state, setup: { ...state.setup, id } });
const between = (bid: number, ask: number, options = {}) =>
  new Game(PHONE, options).alternate(offer(bid), offer(ask));

const far = named(between(300, 500), 'far');
const nearer = named(between(350, 500), 'nearer');
const close = named(between(470, 500), 'close');
const on = (matchId: string) => ({ matchId, since: 0 });

test('TV opens on the match whose prices are closest', () => {
  expect(direct(undefined, undefined, [far, close, nearer], 0)).toEqual(on('close'));
});

test('it leaves a match only after a while, and only for one that is much closer', () => {
  expect(direct(on('far'), far, [far, close], LEAST_STAY_MS - 1).matchId).toBe('far');
  expect(direct(on('far'), far, [far, nearer], LEAST_STAY_MS).matchId).toBe('far');
  expect(direct(on('far'), far, [far, close], LEAST_STAY_MS).matchId).toBe('close');
  const almost = named(between(480, 500), 'almost');
  expect(direct(on('almost'), almost, [named(between(499, 500), 'closer')], LEAST_STAY_MS).matchId).toBe(
    'almost',
  );
});

test('it shows a result before moving on, but drops a hidden match at once', () => {
  const ended = named(between(300, 500).alternate(accept()), 'ended');
  const showing = direct(on('ended'), ended, [close], 100);
  expect(direct(showing, ended, [close], 99 + RESULT_MS).matchId).toBe('ended');
  expect(direct(showing, ended, [close], 100 + RESULT_MS).matchId).toBe('close');
  expect(direct(showing, { ...ended, hidden: true }, [close], 101).matchId).toBe('close');
});

test('it passes over what is private, hidden, paused, still, a market or too fast to read', () => {
  const unsuitable = [
    { ...close, private: true },
    { ...close, hidden: true },
    { ...close, status: 'paused' },
    { ...close, since: -STILL_MS },
    new Game(marketWith({ b1: 560, s1: 350, s2: 360 }, 'parallel')).state,
    between(470, 500, { seating: { b1: { kind: 'bot' }, s1: { kind: 'bot' } } }).state,
  ];
  for (const state of unsuitable) expect(direct(on('close'), state, unsuitable, 0)).toBeUndefined();
});
