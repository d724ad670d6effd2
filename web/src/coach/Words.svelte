<!-- A sentence in which `{QH}` is drawn as a small card, and `*word*` in bold. -->
<script lang="ts">
  import CardChip from '../cards/CardChip.svelte';

  let { text }: { text: string } = $props();

  const PARTS = /(\{[AKQJT3-9][SHDC]\}|\*[^*]+\*)/;
</script>

{#each text.split(PARTS) as part, place (place)}
  {const inner = $derived(part.slice(1, -1))}
  {#if place % 2 === 0}{part}{:else if part[0] === '*'}<b>{inner}</b>{:else}<CardChip
      card={inner}
    />{/if}
{/each}

<style>
  b {
    font-weight: 800;
  }
</style>
