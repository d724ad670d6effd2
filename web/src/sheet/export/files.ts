import { download, share } from '../../shared/device';
import { settings } from '../../shared/settings.svelte';
import { toBackup } from '../model/formats';
import { toRecord, type Game, type Sheet } from '../model/game';
import { toCsv } from './csv';
import { drawPicture } from './picture';

/** The local day, as 2026-12-25. */
const dayOf = (time: number) =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

const json = (text: string) => new Blob([text], { type: 'application/json' });

export function saveCsv(game: Game): void {
  const csv = new Blob([toCsv(game, settings.language)], { type: 'text/csv' });
  download(`whist-${dayOf(game.started)}.csv`, csv);
}

export function saveRecord(game: Game): void {
  download(`whist-${dayOf(game.started)}.json`, json(JSON.stringify(toRecord(game))));
}

export function saveBackup(games: Game[]): void {
  download(`levata-backup-${dayOf(Date.now())}.json`, json(toBackup(games)));
}

export async function sharePicture(sheet: Sheet, date: number): Promise<void> {
  // Safari shares only straight after a tap, so nothing is awaited first, as toBlob would need.
  const encoded = drawPicture(sheet, date).toDataURL().split(',')[1];
  const bytes = Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0));
  const file = new File([bytes], `whist-${dayOf(date)}.png`, { type: 'image/png' });
  if (!(await share({ files: [file] }))) download(file.name, file);
}
