<!-- Asks the server for a position to practise, and shows its content once that has come. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Notice from '../shared/Notice.svelte';
  import { common } from '../shared/strings';
  import { practise, type Position, type Practised } from './practice.svelte';
  import { reason } from './refusals';
  import { t } from './strings';

  let { position, children }: { position: Position; children: Snippet<[Practised]> } = $props();

  let dealing = $derived(practise(position));
</script>

{#await dealing}
  <Notice title={common.loading} waiting />
{:then first}
  {@render children(first)}
{:catch error}
  <Notice title={t.dealFailed} text={reason(error)}>
    <button class="button primary" onclick={() => (dealing = practise(position))}>
      {common.retry}
    </button>
  </Notice>
{/await}
