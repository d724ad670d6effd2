<script lang="ts">
  import { lowestRank, MAX_CARDS } from '../../shared/rules';
  import { seatsOf } from '../../shared/scoring';
  import { t } from './strings';

  let { players }: { players: number } = $props();

  const lowest = $derived(lowestRank(players));
  const out = $derived(seatsOf(Number(lowest)).slice(2).map(String));
</script>

<p class="hint">{t.pack(MAX_CARDS * players, lowest, out)}</p>
