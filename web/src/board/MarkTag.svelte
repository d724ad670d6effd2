<script lang="ts">
  import type { Mark } from './types';

  let { mark }: { mark: Mark } = $props();
</script>

<span class={['mark', mark.tone]} aria-hidden="true" data-text={mark.text}></span>

<style>
  span {
    display: block;
    padding: 0 0.3em;
    border-radius: 0.4em;
    background: var(--black);
    color: var(--cream);
    font: 800 calc(0.75 * var(--long-words)) / 1.4 var(--font);
    white-space: nowrap;
  }
  /* Not text in the button, whose name would then have to repeat it word for word. */
  span::before {
    content: attr(data-text);
  }
  .good {
    background: var(--gold);
    color: var(--black);
  }
  .bad {
    background: var(--red);
  }
</style>
