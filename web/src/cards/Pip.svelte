<!-- A suit's symbol at the size of the text. Phones would draw the characters ♠ ♥ as emoji. -->
<script lang="ts">
  import { PIPS } from './pips';

  let { suit }: { suit: string } = $props();
</script>

<svg viewBox="0 0 100 100" aria-hidden="true" style:fill={PIPS[suit].colour}>
  <path d={PIPS[suit].path} />
</svg>

<style>
  svg {
    flex: none;
    width: 0.9em;
    height: 0.9em;
    vertical-align: -0.08em;
  }
</style>
