<!-- Names and house rules in mid-game. The seats can change too, until the first bid. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../shared/Dialog.svelte';
  import { dealSizes, type Rules } from '../../shared/rules';
  import RulesPicker from '../../shared/RulesPicker.svelte';
  import { common } from '../../shared/strings';
  import { begunDeals, dealingFirst, faultsOf, type Sheet } from '../model/game';
  import Names from './Names.svelte';
  import { namesProblem, tidyName } from './start';
  import { t } from './strings';

  interface Props {
    sheet: Sheet;
    onsave: (players: string[], rules: Rules) => void;
    onclose: () => void;
  }
  let { sheet, onsave, onclose }: Props = $props();

  const begun = $derived(begunDeals(sheet));
  const draft = $state(
    untrack(() => ({
      names: [...sheet.players],
      dealer: begun.length ? undefined : sheet.players.length - 1,
      rules: structuredClone(sheet.rules),
    })),
  );

  const players = $derived(dealingFirst(draft.names.map(tidyName), draft.dealer ?? -1));
  const tooShort = $derived(dealSizes(draft.rules, players.length).length < begun.length);
  const problem = $derived(namesProblem(draft.names) || (tooShort ? t.tooShort(begun.length) : ''));
  const misfits = $derived(
    begun.filter(
      (deal, index) =>
        !deal.waived && faultsOf({ ...sheet, rules: draft.rules }, index, deal).length,
    ).length,
  );

  function save() {
    onsave(players, $state.snapshot(draft.rules));
    onclose();
  }
</script>

<Dialog title={t.correct} {onclose}>
  <div class="stack">
    <Names bind:names={draft.names} bind:dealer={draft.dealer} />
    <RulesPicker bind:rules={draft.rules} players={players.length} />
  </div>
  {#snippet actions()}
    {#if problem || misfits}<p class="error" role="status">{problem || t.misfits(misfits)}</p>{/if}
    <button class="button" onclick={onclose}>{common.cancel}</button>
    <button class="button primary" disabled={!!problem} onclick={save}>{common.save}</button>
  {/snippet}
</Dialog>

<style>
  p {
    width: 100%;
    line-height: 1.2;
  }
</style>
