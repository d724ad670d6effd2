import Home from './home/Home.svelte';
import type { Route } from './shared/router.svelte';

/** A screen owns its path and all below it. Only the home screen is part of the first download. */
export const routes: Route[] = [
  { path: '/', load: async () => ({ default: Home }) },
  { path: '/t', load: () => import('./table/Table.svelte') },
  { path: '/sheet', load: () => import('./sheet/Sheet.svelte') },
  { path: '/learn', load: () => import('./learn/Learn.svelte') },
  { path: '/review', load: () => import('./review/Reviews.svelte') },
  { path: '/rules', load: () => import('./rules/Rules.svelte') },
];
