<script lang="ts">
  import PlayingCard from '../cards/PlayingCard.svelte';
  import Dialog from '../shared/Dialog.svelte';
  import { t } from './strings';
  import type { Trick } from './tricks';

  interface Props {
    trick: Trick;
    names: string[];
    me: number | null;
    onclose: () => void;
  }
  let { trick, names, me, onclose }: Props = $props();
</script>

<Dialog title={t.lastTrick} {onclose}>
  <ol>
    {#each trick.plays as { seat, card } (card)}
      <li class={{ best: seat === trick.best }}>
        <PlayingCard {card} />
        <bdi>{names[seat]}</bdi>
      </li>
    {/each}
  </ol>
  <p>{trick.best === me ? t.youTake : t.takes(names[trick.best])}.</p>
</Dialog>

<style>
  ol {
    display: flex;
    justify-content: center;
    gap: 6px;
    padding: 14px 0 10px;
    list-style: none;
  }
  li {
    flex: 0 1 84px;
    min-width: 0;
  }
  .best {
    font-weight: 800;
    translate: 0 -8px;
  }
  .best :global(svg) {
    box-shadow: 0 0 0 3px var(--red);
  }
  bdi {
    display: block;
    margin-top: 6px;
    overflow: hidden;
    font-size: 0.8rem;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  p {
    font-weight: 700;
    text-align: center;
  }
</style>
