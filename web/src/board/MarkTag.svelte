<script lang="ts">
  import type { Mark } from './types';

  let { mark }: { mark: Mark } = $props();
</script>

<span class={['mark', mark.tone]} aria-hidden="true">{mark.text}</span>

<style>
  span {
    display: block;
    padding: 0 0.3em;
    border-radius: 0.4em;
    background: var(--black);
    color: var(--cream);
    font: 800 0.75em/1.4 var(--font);
    white-space: nowrap;
  }
  .good {
    background: var(--gold);
    color: var(--black);
  }
  .bad {
    background: var(--red);
  }
</style>
