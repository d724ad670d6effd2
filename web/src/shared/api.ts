import { request } from './http';
import type { components } from './openapi';
import type { Rules } from './rules';

/** The server's own descriptions of what it sends; `scripts/api-types` generates them. */
export type Schemas = components['schemas'];

type WithRules<T> = Omit<T, 'rules'> & { rules: Rules };

export type Move = number | string;
export type View = WithRules<Schemas['View']>;
export type Seat = Schemas['Seat'];
export type Table = WithRules<Schemas['Table']>;
export type State = Omit<Schemas['State'], 'view' | 'table'> & { view: View | null; table: Table };
export type Info = Schemas['Info'];

let info: Promise<Info> | undefined;

/** What this server offers. It is asked once, or again after a failure. */
export function serverInfo(): Promise<Info> {
  info ??= request<Info>('GET', '/api/info').catch((error) => {
    info = undefined;
    throw error;
  });
  return info;
}

/** A link for another device, which can't use "localhost" if the server runs on this one. */
export async function publicUrl(path: string): Promise<string> {
  const lan = await serverInfo().then(
    (info) => info.lan_url,
    () => null,
  );
  return (lan ?? location.origin) + path;
}
