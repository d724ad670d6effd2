<script lang="ts">
  import { publicUrl } from '../../shared/api';
  import Qr from '../../shared/Qr.svelte';
  import ShareLink from '../../shared/ShareLink.svelte';
  import { seatPath } from '../seating';

  let { id, token, why }: { id: string; token: string; why: string } = $props();
</script>

<div class="stack">
  <p>{why}</p>
  {#await publicUrl(seatPath(id, token)) then url}
    <Qr text={url} />
    <ShareLink {url} />
  {/await}
</div>
