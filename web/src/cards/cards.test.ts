import { expect, test } from 'vitest';
import { sorted } from './cards';

test.each([
  ['7C TH AS 9D KH', 'D', '9D AS KH TH 7C'],
  ['7C TH AS', null, 'AS TH 7C'],
  ['9D TH AS', null, 'TH AS 9D'],
  ['3S TS JS AS 9S', 'H', 'AS JS TS 9S 3S'],
])('%s with trumps %s is sorted %s', (hand, trumps, order) => {
  expect(sorted(hand.split(' '), trumps).join(' ')).toBe(order);
});
