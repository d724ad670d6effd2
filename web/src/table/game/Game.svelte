<!-- A game under way or over: the show of it, paced for this player. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Show } from '../../board/show.svelte';
  import type { State, View } from '../../shared/api';
  import type { Connection } from '../connection.svelte';
  import { withOthers } from '../seating';
  import End from './End.svelte';
  import Play from './Play.svelte';

  let { connection, state, view }: { connection: Connection; state: State; view: View } = $props();

  // Whoever opens an old game to look at it is left there.
  const brings = untrack(() => !state.table.next);

  const show = new Show(() => view, {
    holdSummary: () => !withOthers(state) && !connection.own?.covered,
    // The bots have bid before the page arrives, but a new game should be seen from its start.
    fromStart: untrack(
      () => !state.finished && !view.sheet.length && view.bids[view.seat ?? 0] === null,
    ),
  });
</script>

{#if show.stage === 'end'}
  <End {connection} {state} {view} {brings} />
{:else}
  <Play {connection} {state} {show} />
{/if}
