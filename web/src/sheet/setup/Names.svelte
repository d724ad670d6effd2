<!-- The players' names. With `dealer`, also how many they are, their order and who deals first. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Choice from '../../shared/Choice.svelte';
  import { playerStats } from '../model/stats';
  import { shelf } from '../shelf.svelte';
  import Pack from './Pack.svelte';
  import { t } from './strings';

  let { names = $bindable(), dealer = $bindable() }: { names: string[]; dealer?: number } =
    $props();
  const id = $props.id();

  const known = playerStats(shelf.games).map(({ name }) => name);
  const fields: HTMLInputElement[] = $state([]);
  const called = (seat: number) => names[seat].trim() || t.player(seat + 1);

  /** Names dropped by choosing fewer players come back on choosing more. */
  let typed: string[] = [];

  function resize(players: number) {
    typed = [...names, ...typed.slice(names.length)];
    if (dealer !== undefined && dealer >= Math.min(players, names.length - 1)) dealer = players - 1;
    names = Array.from({ length: players }, (_, seat) => typed[seat] ?? '');
  }

  function moveUp(seat: number) {
    const swapped = (at: number) => (at === seat ? seat - 1 : at === seat - 1 ? seat : at);
    names = names.map((_, at) => names[swapped(at)]);
    if (dealer !== undefined) dealer = swapped(dealer);
  }

  function next(event: KeyboardEvent, seat: number) {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    if (seat + 1 < names.length) fields[seat + 1].focus();
    else fields[seat].blur();
  }
</script>

{#if dealer !== undefined}
  <div class="group">
    <Choice legend={t.players} options={[3, 4, 5, 6]} bind:value={() => names.length, resize} />
    <Pack players={names.length} />
  </div>
{/if}
<fieldset>
  <legend>{dealer === undefined ? t.players : t.order}</legend>
  {#each names.keys() as seat (seat)}
    <div class="name">
      <input
        type="text"
        aria-label={t.player(seat + 1)}
        placeholder={t.player(seat + 1)}
        maxlength="40"
        autocapitalize="words"
        autocomplete="off"
        spellcheck="false"
        enterkeyhint={seat + 1 < names.length ? 'next' : 'done'}
        list={known.length ? id : undefined}
        bind:value={names[seat]}
        bind:this={fields[seat]}
        onkeydown={(event) => next(event, seat)}
      />
      {#if dealer !== undefined}
        <button
          class="icon-button"
          aria-label={t.moveUp(called(seat))}
          disabled={!seat}
          onclick={() => moveUp(seat)}
        >
          <ArrowUp size={20} />
        </button>
      {/if}
    </div>
  {/each}
  <datalist {id}>
    {#each known as name (name)}<option value={name}></option>{/each}
  </datalist>
</fieldset>
{#if dealer !== undefined}
  <div class="group">
    <label for="{id}-dealer">{t.firstDealer}</label>
    <select id="{id}-dealer" bind:value={dealer}>
      {#each names.keys() as seat (seat)}<option value={seat}>{called(seat)}</option>{/each}
    </select>
  </div>
{/if}

<style>
  .group {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  legend,
  label {
    font-weight: 700;
  }
  .name {
    display: flex;
    margin-top: 6px;
  }
  .name input {
    flex: 1;
    width: 0;
    padding-block: 0;
    color: var(--ink);
    font: 600 1.6rem/1.2 var(--font-hand);
  }
  .icon-button {
    margin-right: -8px;
  }
  .icon-button:disabled {
    visibility: hidden;
  }
</style>
