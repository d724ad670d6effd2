<!-- A card small enough for a line of text, or for eight of them beside a name. -->
<script lang="ts">
  import { cardName, indexOf, suitOf, type Card } from './cards';
  import Pip from './Pip.svelte';
  import { PIPS } from './pips';

  let { card }: { card: Card } = $props();
</script>

<span role="img" aria-label={cardName(card)} style:color={PIPS[suitOf(card)].colour}>
  {indexOf(card)}<Pip suit={suitOf(card)} />
</span>

<style>
  span {
    display: inline-flex;
    flex-direction: var(--chip-direction, row);
    align-items: center;
    padding: 0.15em var(--chip-padding, 0.25em);
    border-radius: 0.25em;
    background: var(--paper);
    box-shadow: 0 0 0 1px rgb(40 25 0 / 0.25);
    font: 700 1em/1 var(--font-title);
  }
</style>
