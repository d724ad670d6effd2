<script lang="ts">
  import Screen from '../shared/Screen.svelte';
</script>

<Screen title="Levata">
  <a class="button" href="/sheet">Foaie de scor</a>
</Screen>
