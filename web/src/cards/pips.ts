/** Each suit's symbol, drawn in a square of 100, and its colour. */
export const PIPS: Record<string, { path: string; colour: string }> = {
  S: {
    path: 'M50 2C40 22 7 38 7 61c0 13 10 21 21 21 8 0 15-4 18-10-1 12-5 19-13 26h34c-8-7-12-14-13-26 3 6 10 10 18 10 11 0 21-8 21-21C93 38 60 22 50 2Z',
    colour: 'var(--spades)',
  },
  H: {
    path: 'M50 97C40 76 4 58 4 31 4 15 15 5 28 5c11 0 19 7 22 17C53 12 61 5 72 5c13 0 24 10 24 26 0 27-36 45-46 66Z',
    colour: 'var(--hearts)',
  },
  D: {
    path: 'M50 0Q68 28 91 50 68 72 50 100 32 72 9 50 32 28 50 0Z',
    colour: 'var(--diamonds)',
  },
  C: {
    path: 'M50 2c-12 0-21 9-21 21 0 7 4 13 9 18-4-2-8-4-14-4C12 37 3 46 3 58s9 22 21 22c10 0 18-6 22-14 0 15-5 25-13 32h34c-8-7-13-17-13-32 4 8 12 14 22 14 12 0 21-10 21-22s-9-21-21-21c-6 0-10 2-14 4 5-5 9-11 9-18C71 11 62 2 50 2Z',
    colour: 'var(--clubs)',
  },
};
