import { countEn, countRo, listOf, strings } from './i18n';
import { minus, signed } from './scoring';

/** The words of the paper sheet, the standings and the chart. */
export const scoreText = strings(
  {
    sheet: 'Score sheet',
    cards: 'Cards',
    total: 'Total',
    key: 'bid / total',
    made: 'made',
    missed: 'missed',
    bonus: 'bonus',
    penalty: 'penalty',
    dealer: 'dealer',
    bid: (bid: number) => `bid ${bid}`,
    cell: (bid: number, made: boolean, total: number) =>
      `bid ${bid}, ${made ? 'made' : 'missed'}, total ${minus(total)}`,
    deal: (n: number) => `Deal ${n}`,
    edit: (n: number, cards: number) => `Edit deal ${n}, ${countEn(cards, 'card')}`,
    waived: 'recorded anyway',
    standings: 'Standings',
    winner: 'winner',
    run: (run: number) => `${Math.abs(run)} ${run > 0 ? 'made' : 'missed'} in a row`,
    toStreak: (left: number, points: number) => `${left} more for ${signed(points)}`,
    nearZero: 'can still end on exactly 0',
    wins: (names: string[]) => `${listOf(names)} ${names.length > 1 ? 'share the win' : 'wins'}`,
    byZero: 'by ending on exactly 0',
    byPoints: (points: number) => `with ${countEn(points, 'point')}`,
    chart: (totals: string) => `Chart of the totals, deal by deal. Now: ${totals}.`,
  },
  {
    sheet: 'Foaie de scor',
    cards: 'Cărți',
    total: 'Total',
    key: 'cerut / total',
    made: 'făcut',
    missed: 'ratat',
    bonus: 'bonus',
    penalty: 'penalizare',
    dealer: 'dealer',
    bid: (bid) => `a cerut ${bid}`,
    cell: (bid, made, total) =>
      `a cerut ${bid}, ${made ? 'a făcut' : 'a ratat'}, total ${minus(total)}`,
    deal: (n) => `Runda ${n}`,
    edit: (n, cards) => `Corectează runda ${n}, ${countRo(cards, 'carte', 'cărți')}`,
    waived: 'trecută așa cum s-a jucat',
    standings: 'Clasament',
    winner: 'a câștigat',
    run: (run) =>
      `${Math.abs(run)} ${run > 0 ? 'făcut' : 'ratat'}${run * run > 1 ? 'e' : 'ă'} la rând`,
    toStreak: (left, points) => `încă ${left} pentru ${signed(points)}`,
    nearZero: 'mai poate termina pe 0 fix',
    wins: (names) => `${listOf(names)} ${names.length > 1 ? 'împart victoria' : 'câștigă'}`,
    byZero: 'terminând pe 0 fix',
    byPoints: (points) => `cu ${countRo(points, 'punct', 'puncte')}`,
    chart: (totals) => `Graficul totalurilor, rundă cu rundă. Acum: ${totals}.`,
  },
);
