<!-- The app of the static build. Its screens are after the #, so any folder of any host will do. -->
<script lang="ts">
  import { route } from '../shared/router.svelte';
  import { settings } from '../shared/settings.svelte';
  import Toasts from '../shared/Toasts.svelte';
  import Sheet from './Sheet.svelte';

  $effect(() => {
    document.documentElement.lang = settings.language;
  });
</script>

<Sheet rest={route.hash.replace(/^#\/?/, '')} />
<Toasts />
