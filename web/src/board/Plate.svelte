<!-- A seat's name, its tricks against its bid, and its total. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { View } from '../shared/api';
  import { scoreText } from '../shared/scoreStrings';
  import { minus } from '../shared/scoring';
  import { isBidding } from './phase';
  import { t } from './strings';
  import type { Player } from './types';

  interface Props {
    view: View;
    seat: number;
    player: Player;
    taken: number;
    nearZero: boolean;
  }
  let { view, seat, player, taken, nearZero }: Props = $props();

  const bid = $derived(view.bids[seat]);
  const label = $derived(
    [
      player.name,
      player.bot && t.bot,
      player.covered && t.covered,
      player.away && t.away,
      seat === view.dealer && t.dealer,
      bid === null ? t.noBid : t.takenOf(taken, bid),
      t.points(view.totals[seat]),
      nearZero && scoreText.nearZero,
    ]
      .filter(Boolean)
      .join(', '),
  );
</script>

<div
  class={['plate', { turn: view.turn === seat, away: player.away }]}
  data-seat={seat}
  role="img"
  aria-label={label}
  title={label}
>
  <div class="who">
    {#if player.bot || player.covered}<Bot />{/if}
    {#if player.away}<WifiOff />{/if}
    <bdi>{player.name}</bdi>
  </div>
  <div class="figures">
    {#key bid === null ? null : taken}
      {#if bid === null}
        <span class="tricks waiting">{view.turn === seat ? '…' : '–'}</span>
      {:else if isBidding(view)}
        <span class="tricks"><small>{t.bidsWord}</small>{bid}</span>
      {:else}
        <span class={['tricks', { made: taken === bid, over: taken > bid }]}>
          {taken}<i>/</i>{bid}
        </span>
      {/if}
    {/key}
    <span class={['total', { nearZero }]}>{minus(view.totals[seat])}</span>
  </div>
  {#if seat === view.dealer}<span class="dealer">D</span>{/if}
  {#key player.says}
    {#if player.says}<span class="says">{player.says}</span>{/if}
  {/key}
</div>

<style>
  .plate {
    position: relative;
    width: var(--plate);
    padding: 0.2em 0.3em 0.25em;
    border-radius: 0.65em;
    background: #0c2e22;
    box-shadow:
      inset 0 0 0 1px rgb(251 244 226 / 0.16),
      0 2px 5px rgb(0 0 0 / 0.25);
    transition: box-shadow 0.2s;
  }
  .turn {
    --muted: #4d3f1c;
    background: var(--gold);
    color: var(--black);
    box-shadow: 0 0 0.9em rgb(242 199 110 / 0.55);
  }
  .who {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    font-size: 0.86em;
    font-weight: 800;
    line-height: 1.4;
  }
  .who :global(svg) {
    flex: none;
    width: 1em;
    height: 1em;
    color: var(--muted);
  }
  .away:not(.turn) .who,
  .waiting {
    color: var(--muted);
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .figures {
    display: flex;
    align-items: center;
    justify-content: space-between;
    white-space: nowrap;
  }
  .tricks {
    min-width: 1.6em;
    padding: 0 0.22em;
    border-radius: 0.3em;
    font: 700 1.2em/1.25 var(--font-title);
    text-align: center;
  }
  .tricks:not(.waiting) {
    animation: pop 0.3s ease-out;
  }
  small {
    margin-right: 0.25em;
    font: 600 0.6em var(--font);
  }
  i {
    padding: 0 0.06em;
    font: 400 0.9em var(--font);
  }
  .made {
    background: var(--cream);
    color: var(--green);
  }
  .over {
    background: var(--red);
    color: #fff;
  }
  .total {
    padding: 0 0.2em;
    color: var(--muted);
    font-size: 0.82em;
    font-weight: 700;
  }
  .nearZero {
    border-radius: 1em;
    outline: 0.12em dashed;
    color: inherit;
  }
  .dealer {
    position: absolute;
    top: -1.05em;
    right: -0.3em;
    z-index: 3;
    width: 1.6em;
    border-radius: 50%;
    background: var(--cream);
    color: var(--red);
    box-shadow: var(--shadow);
    font: 700 0.8em/1.6 var(--font-title);
    text-align: center;
  }
  .says {
    position: absolute;
    top: -1.25em;
    left: 0;
    z-index: 6;
    padding: 0.12em 0.2em;
    border-radius: 0.7em 0.7em 0.1em;
    background: var(--paper);
    color: var(--black);
    box-shadow: var(--shadow);
    font-size: 1.6em;
    line-height: 1.15;
    animation: pop 0.3s ease-out;
  }
  @keyframes pop {
    from {
      scale: 1.5;
    }
  }
</style>
